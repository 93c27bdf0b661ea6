package synclab.ui.internal.board;

import java.util.List;
import synclab.core.World;
import synclab.stage.internal.things.Playfield;
import synclab.ui.internal.look.StatusTone;

/**
 * What one node's grid shows at one moment.
 *
 * @param owner the player whose screen this is, who is drawn on top
 * @param tone the colour of the frame round the grid
 * @param marks drawn over the world, in order
 */
public record GridPicture(Playfield field, World world, int owner, StatusTone tone, List<GridMark> marks) {}
