package synclab.exercises.internal.labs.reliable;

import synclab.exercises.api.Receiver;
import synclab.exercises.internal.referee.StudentClass;
import synclab.net.NetParts;
import synclab.net.ReliableReceiver;
import synclab.runner.Parts;
import synclab.runner.scenario.Scenario;

/** Makes the student's {@link Receiver} the receiving end of every reliable channel, and of the KCP-like transport. */
record ReceiverAdapter(Receiver receiver) implements ReliableReceiver {
    static Parts parts(StudentClass student) {
        return new Parts() {
            @Override
            public NetParts net(Scenario scenario) {
                return new NetParts(
                        NetParts.STANDARD.framing(),
                        first -> new ReceiverAdapter(ReceiverLab.create(student, first)),
                        NetParts.STANDARD.liveness());
            }
        };
    }

    @Override
    public void onSegment(int number, byte[] payload, Output out) {
        Receiver.Reaction reaction = receiver.onSegment(number, payload);
        if (reaction.acknowledge()) {
            out.acknowledge(number);
        }
        reaction.deliver().forEach(out::deliver);
    }
}
