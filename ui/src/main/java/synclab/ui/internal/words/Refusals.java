package synclab.ui.internal.words;

import java.util.List;
import synclab.runner.scenario.BadInput;

/** Says why an edit was refused, in the user's language and in terms of the controls rather than of a file. */
public final class Refusals {
    /** Words from each reason that the controls can provoke. With underscores, they are its message's key. */
    static final List<String> REASONS = List.of(
            "no position to report",
            "less than a tick",
            "placing of coins",
            "order matters",
            "everyone is a spectator",
            "hosts in this topology",
            "runs the listen server",
            "only watches",
            "leave before it starts",
            "nobody to impersonate",
            "outside the grid",
            "has no room for",
            "no such player",
            "only plain UDP",
            "bots included");

    private Refusals() {}

    public static String explain(BadInput refusal) {
        String message = String.valueOf(refusal.getMessage());
        return Messages.get(
                "refusal",
                REASONS.stream()
                        .filter(message::contains)
                        .findFirst()
                        .map(reason -> Messages.get("refusal." + reason.replace(' ', '_')))
                        .orElse(message));
    }
}
