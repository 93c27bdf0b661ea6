package synclab.ui.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class GuestCommandLineTest {
    @Test
    void itStartsSyncLabAsTheHostDid() {
        assertThat(GuestCommandLine.of("./synclab", false, "10.0.0.2:7")).isEqualTo("./synclab join 10.0.0.2:7 --gui");
        assertThat(GuestCommandLine.of("/my copy/synclab", false, "h")).isEqualTo("'/my copy/synclab' join h --gui");
        assertThat(GuestCommandLine.of("C:\\lab\\synclab.cmd", true, "h"))
                .isEqualTo("C:\\lab\\synclab.cmd join h --gui");
    }
}
