package synclab.runner.internal.setup;

import java.util.List;
import java.util.OptionalLong;
import synclab.net.Call;
import synclab.net.Machine;
import synclab.net.Procedure;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;

/** A scenario's remote calls. Each is numbered by its place in the file, from 1. */
final class CallScript {
    private final List<Values> calls;
    private final int authority;

    CallScript(Scenario scenario, int authority) {
        this.calls = scenario.calls();
        this.authority = authority;
    }

    /** When the authority calls the start of the match. If it never does, the match is under way from time 0. */
    OptionalLong matchStartMicros() {
        return calls.stream()
                .filter(call -> call.get(Settings.PROCEDURE) == Procedure.MATCH_START && callerOf(call) == authority)
                .mapToLong(CallScript::microsOf)
                .min();
    }

    void schedule(int address, Machine machine) {
        for (int number = 1; number <= calls.size(); number++) {
            Values call = calls.get(number - 1);
            if (callerOf(call) == address) {
                Procedure procedure = call.get(Settings.PROCEDURE);
                String argument = procedure == Procedure.FILE
                        ? "#".repeat(call.get(Settings.FILE_BYTES))
                        : call.find(Settings.CHAT_TEXT).orElse("");
                machine.call(
                        microsOf(call),
                        call.get(Settings.CALL_CHANNEL),
                        new Call(procedure, address, number, argument));
            }
        }
    }

    /** When a call was made; empty if it is not one of the scenario's. */
    OptionalLong madeMicros(Call call) {
        boolean known = call.number() >= 1 && call.number() <= calls.size();
        return known ? OptionalLong.of(microsOf(calls.get(call.number() - 1))) : OptionalLong.empty();
    }

    private int callerOf(Values call) {
        return call.find(Settings.CALLER).orElse(authority);
    }

    private static long microsOf(Values call) {
        return 1000L * call.get(Settings.CALL_AT_MS);
    }
}
