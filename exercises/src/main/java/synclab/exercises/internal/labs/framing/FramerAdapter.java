package synclab.exercises.internal.labs.framing;

import java.util.List;
import java.util.Optional;
import synclab.exercises.api.Framer;
import synclab.exercises.api.Framer.Packet;
import synclab.exercises.internal.referee.StudentClass;
import synclab.net.Frame;
import synclab.net.Framing;
import synclab.net.NetParts;
import synclab.runner.Parts;
import synclab.runner.scenario.Scenario;

/** Makes the student's {@link Framer} the {@link Framing} of every datagram and stream. */
record FramerAdapter(Framer framer) implements Framing {
    static Parts parts(StudentClass student) {
        return new Parts() {
            @Override
            public NetParts net(Scenario scenario) {
                return new NetParts(
                        () -> new FramerAdapter(FramerLab.create(student)),
                        NetParts.STANDARD.receiver(),
                        NetParts.STANDARD.liveness());
            }
        };
    }

    @Override
    public byte[] encode(Frame frame) {
        return framer.encode(packetOf(frame));
    }

    @Override
    public Optional<Frame> decode(byte[] bytes) {
        return framer.decode(bytes).map(FramerAdapter::frameOf);
    }

    @Override
    public List<Frame> read(byte[] chunk) {
        return framer.read(chunk).stream().map(FramerAdapter::frameOf).toList();
    }

    static Packet packetOf(Frame frame) {
        return new Packet(frame.command(), frame.sequence(), frame.payload());
    }

    static Frame frameOf(Packet packet) {
        return new Frame(packet.command(), packet.sequence(), packet.payload());
    }
}
