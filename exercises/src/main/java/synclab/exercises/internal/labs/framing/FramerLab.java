package synclab.exercises.internal.labs.framing;

import static synclab.exercises.internal.labs.framing.SampleFrames.flipped;
import static synclab.exercises.internal.labs.framing.SampleFrames.joined;
import static synclab.exercises.internal.labs.framing.SampleFrames.lowByteFrame;

import java.util.Arrays;
import synclab.exercises.api.Framer;
import synclab.exercises.api.Framer.Packet;
import synclab.exercises.internal.labkit.CodeLabDefinition;
import synclab.exercises.internal.referee.StudentClass;
import synclab.exercises.internal.sequences.Luck;
import synclab.runner.Parts;

/** Declares the checks and the wrong answers of lab 8, and holds its direct cases. */
public final class FramerLab extends CodeLabDefinition {
    public FramerLab() {
        super(8, "framing", "Binary codec and framing", Framer.class, new FramerSequences());
        direct("encodes", 1, "A packet becomes the right bytes", FramerLab::encodes);
        direct("decodes", 1, "A frame is read back, however large its numbers", FramerLab::decodes);
        direct("damage", 2, "A damaged, cut or padded frame is refused", FramerLab::damage);
        direct("stream", 2, "A stream gives the same frames, however it is split", FramerLab::stream);
        inEngine("noisy-link", 1, "A game stays in sync though bits are flipped");
        inEngine("tcp", 1, "A game runs over a byte stream");
        wrong("sign-extends", "decodes");
        wrong("one-read-one-frame", "stream");
        wrong("skips-crc", "damage");
    }

    @Override
    public Parts parts(StudentClass student) {
        return FramerAdapter.parts(student);
    }

    static Framer create(StudentClass student) {
        return student.make(Framer.class, FramerReferee::new);
    }

    private static void encodes(StudentClass student, Luck luck) {
        Framer framer = create(student);
        framer.encode(new Packet(luck.between(1, 9), luck.between(1, 99), luck.bytes(2)));
        framer.encode(new Packet(0, 0, luck.bytes(0)));
        framer.encode(large(luck));
    }

    private static void decodes(StudentClass student, Luck luck) {
        Framer framer = create(student);
        framer.decode(lowByteFrame(luck));
        framer.decode(FramerReferee.bytesOf(new Packet(luck.between(1, 9), luck.between(128, 255), luck.bytes(0))));
        framer.decode(FramerReferee.bytesOf(large(luck)));
    }

    private static void damage(StudentClass student, Luck luck) {
        Framer framer = create(student);
        byte[] frame = lowByteFrame(luck);
        framer.decode(frame);
        for (int index = frame.length - 1; index >= 0; index--) {
            framer.decode(flipped(frame, index, luck.between(0, 7)));
        }
        for (int length = 0; length < frame.length + 2; length++) {
            framer.decode(Arrays.copyOf(frame, length));
        }
        // This frame has a right CRC and a wrong length.
        framer.decode(SampleFrames.claiming(frame.length + 1, frame));
    }

    private static void stream(StudentClass student, Luck luck) {
        Framer framer = create(student);
        framer.read(lowByteFrame(luck));
        byte[] three = joined(lowByteFrame(luck), lowByteFrame(luck), lowByteFrame(luck));
        framer.read(three);
        for (int cut : new int[] {luck.between(2, 11), 1, three.length - 1}) {
            framer.read(Arrays.copyOfRange(three, 0, cut));
            framer.read(Arrays.copyOfRange(three, cut, three.length));
        }
        framer.read(joined(flipped(lowByteFrame(luck), luck.between(2, 11), luck.between(0, 7)), lowByteFrame(luck)));
        framer.read(joined(new byte[] {0, (byte) luck.between(0, Framer.OVERHEAD - 1)}, lowByteFrame(luck)));
        framer.read(lowByteFrame(luck));
    }

    /** A packet whose length, command and sequence all have their top bits set, to catch sign extension. */
    private static Packet large(Luck luck) {
        return new Packet(
                luck.between(0x8000, 0xFFFF) | 0x80,
                luck.next() >>> 32 | 0x8080_8080L,
                luck.bytes(0x8080 + luck.between(0, 99)));
    }
}
