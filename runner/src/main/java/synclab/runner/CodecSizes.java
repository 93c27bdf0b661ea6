package synclab.runner;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import synclab.core.wire.Codec;
import synclab.core.wire.Label;
import synclab.core.wire.Message;
import synclab.net.codec.Deflate;
import synclab.net.codec.WireFormat;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.measure.SampleMessage;
import synclab.runner.internal.setup.Site;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/**
 * What the same messages cost in each codec, without packet headers.
 *
 * @param messages how many game messages the run encoded
 */
public record CodecSizes(long messages, List<Size> sizes) {
    /** The bytes of all the messages together, plain and with each deflated. */
    public record Size(String codec, long bytes, long deflatedBytes) {}

    /** Runs the scenario once, and encodes each of its messages in every way. */
    public static CodecSizes of(Scenario scenario) {
        if (scenario.get(Settings.ENGINE) == Engine.ECHO) {
            throw ErrorCode.ECHO_HAS_NO_CODEC.error();
        }
        Scales scales = new Scales();
        new Simulation(scenario, Parts.STANDARD, null, scales).finish();
        return new CodecSizes(scales.messages, List.copyOf(scales.sizes.values()));
    }

    /** One small message: see {@link SampleMessage}. */
    public static CodecSizes ofSample() {
        List<Size> sizes = new ArrayList<>();
        SampleMessage.encodings()
                .forEach((name, bytes) -> sizes.add(new Size(name, bytes.length, Deflate.pack(bytes).length)));
        return new CodecSizes(1, sizes);
    }

    private static final class Scales implements Site {
        final Map<WireFormat, Size> sizes = new EnumMap<>(WireFormat.class);
        long messages;

        @Override
        public Codec watch(Codec codec) {
            return new Codec() {
                @Override
                public byte[] encode(Message message) {
                    weigh(message);
                    return codec.encode(message);
                }

                @Override
                public Optional<Message> decode(byte[] bytes) {
                    return codec.decode(bytes);
                }

                @Override
                public List<Label> describe(byte[] bytes) {
                    return codec.describe(bytes);
                }
            };
        }

        private void weigh(Message message) {
            messages++;
            for (WireFormat format : WireFormat.values()) {
                byte[] bytes = format.codec(false).encode(message);
                sizes.merge(
                        format,
                        new Size(format.name().toLowerCase(Locale.ROOT), bytes.length, Deflate.pack(bytes).length),
                        (sum, one) -> new Size(
                                sum.codec(), sum.bytes() + one.bytes(), sum.deflatedBytes() + one.deflatedBytes()));
            }
        }
    }
}
