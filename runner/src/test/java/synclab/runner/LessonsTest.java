package synclab.runner;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;

/** A built-in's expectations prove its lesson only if they are missed once its technique is taken away. */
class LessonsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rollback              | lockstep.max_prediction=0          | stall_ticks
            prediction-limit      | lockstep.max_prediction=128        | max_rollback
            time-sync             | lockstep.time_sync=false           | max_rollback
            human-timing          | bots_play=wander                   | rollbacks
            snap-hides-lag        | statesync.reconciliation=replay    | key_to_screen_ms
            self-test             | lockstep.self_test=false           | desyncs
            self-test             | lockstep.fault=none                | desyncs
            hash-every            | lockstep.hash_every=1              | bytes_sent
            fault-wall-clock      | lockstep.fault=none                | desyncs
            fault-unseeded-random | lockstep.fault=none                | desyncs
            fault-extra-draw      | lockstep.fault=none                | desyncs
            fault-floating-point  | lockstep.fault=none                | desyncs
            fault-iteration-order | lockstep.fault=none                | desyncs
            fault-arrival-order   | lockstep.fault=none                | desyncs
            fault-unsaved-state   | lockstep.fault=none                | desyncs
            fault-unsaved-state   | lockstep.max_prediction=0          | desyncs
            auto-delay            | lockstep.input_delay=2             | stall_ticks
            auto-delay            | lockstep.input_delay=6             | response_ms
            full-mesh             | lockstep.topology=relay            | response_ms
            relay                 | lockstep.topology=mesh             | links
            mesh-uplink           | network.model=pair                 | game_speed_percent
            mesh-uplink           | network.up.bandwidth_kbps=0        | game_speed_percent
            relay-uplink          | lockstep.topology=mesh             | stall_ticks
            player-host           | lockstep.topology=relay            | best_response_ms
            host-leaves           | lockstep.topology=relay            | unplayed_inputs
            player-leaves         | player.1.leave_ms=999999           | departures
            late-spectator        | player.3.start_ms=0                | catch_up_frames
            snapshot-join         | lockstep.join=replay               | stall_ticks
            host-migration        | lockstep.host_migration=false      | unplayed_inputs
            resync                | lockstep.recovery=none             | resyncs
            input-buffer          | statesync.input_buffer=0           | input_starved_ticks
            sixty-hertz           | tick_ms=16                         | stall_ticks
            sixty-hertz           | tick_ms=17                         | duration_ms
            clock-drift           | player.1.clock_ppm=0               | max_inputs_held
            clock-drift           | statesync.clock_steering=true      | rejected_inputs
            clock-steering        | statesync.clock_steering=false     | max_inputs_held
            clock-steering        | statesync.clock_steering=false     | rejected_inputs
            auto-interpolation    | statesync.interpolation_ms=100     | starved_ticks
            auto-interpolation    | statesync.interpolation_ms=150     | remote_lag_ms
            snapshot-rate         | statesync.snapshot_every=1         | full_snapshots
            interpolation         | statesync.interpolation_ms=0       | max_remote_jump
            extrapolation         | statesync.extrapolation_ms=0       | max_remote_jump
            extrapolation         | statesync.extrapolation_ms=2000    | max_remote_jump
            smoothing             | statesync.smoothing_percent=0      | max_drawn_correction
            hockey                | world.speed_percent=90             | corrections
            hockey-self           | statesync.predict=world            | thing_error
            hockey-world          | statesync.predict=self             | thing_error
            hockey-turn           | statesync.predict=self             | world_repairs
            hockey-turn           | player.2.inputs=(UL)*44            | world_repairs
            lag-compensation      | statesync.lag_compensation=false   | hits
            lag-compensation      | statesync.max_rewind_ms=200        | hits
            arena                 | statesync.predict_spawns=false     | hand_over_ms
            predicted-rocket      | statesync.predict_spawns=false     | spawns_predicted
            denied-pickup         | statesync.predict_events=false     | events_denied
            behind-cover          | statesync.lag_compensation=false   | hits_behind_cover
            behind-cover          | statesync.max_rewind_ms=350        | hits_behind_cover
            peekers-advantage     | statesync.interpolation_ms=0       | peeker_advantage_ms
            peekers-advantage     | statesync.prediction=false         | peeker_advantage_ms
            delta                 | statesync.delta=false              | snapshot_bytes
            quantisation          | statesync.quantum=1                | snapshot_bytes
            area-of-interest      | statesync.interest_radius=0        | snapshot_bytes
            late-join             | player.3.start_ms=0                | duration_ms
            late-join             | player.2.leave_ms=999999           | departures
            cheat-teleport        | statesync.authority=client         | illegal_moves
            cheat-speed           | statesync.authority=client         | illegal_moves
            cheat-impersonate     | statesync.authority=client         | illegal_moves
            client-authority      | statesync.authority=server         | illegal_moves
            cheat-maphack         | statesync.interest_radius=0        | maphack_percent
            honest-burst          | player.1.cheat=speed               | rejected_inputs
            listen-server         | statesync.topology=dedicated       | best_response_ms
            crowd                 | statesync.interest_radius=0        | snapshot_bytes
            moba-before           | statesync.reconciliation=replay    | max_drawn_correction
            moba-after            | statesync.reconciliation=snap      | corrections
            moba-after            | statesync.threshold=10             | corrections
            moba-after            | statesync.smoothing_percent=0      | max_drawn_correction
            tcp-hitch             | network.transport=udp            | stall_ticks
            modern-tcp            | network.tcp_recovery=classic     | max_blocked_ms
            udp-smooth            | network.transport=kcp            | stall_ticks
            kcp                   | network.transport=tcp            | stall_ticks
            kcp-echo              | network.transport=tcp            | rtt_mean_ms
            kcp-echo              | network.transport=udp            | echoes
            drop-packet           | drop.1.at_ms=1                   | max_blocked_ms
            json-codec            | network.codec=binary             | snapshot_bytes
            protobuf-codec        | network.codec=binary             | snapshot_bytes
            protobuf-codec        | network.codec=json               | snapshot_bytes
            deflate               | network.deflate=false            | snapshot_bytes
            fragmentation         | world.units=100                  | starved_ticks
            tamper                | network.hmac=true                | corrections
            tamper-signed         | network.hmac=false               | forgeries_accepted
            channels              | call.2.channel=1                 | chat_ms
            channels              | network.transport=tcp            | chat_ms
            priority              | channel.2.priority=0             | chat_ms
            match-start           | call.2.procedure=chat            | calls_refused
            match-start           | call.3.procedure=chat            | duration_ms
            heartbeat             | network.heartbeat_ms=60000       | first_disconnect_ms
            heartbeat             | network.timeout_ms=2500          | first_disconnect_ms
            reconnect             | network.timeout_ms=60000         | reconnects
            adaptive-timeout      | network.timeout_ms=6000          | first_disconnect_ms
            adaptive-timeout      | network.timeout_ms=1100          | disconnects
            hole-punching         | player.2.nat=symmetric           | pairs_direct
            symmetric-nat         | network.relay_fallback=false     | pairs_relayed
            nat-expiry            | network.heartbeat_ms=1000        | mappings_expired
            burst-loss            | network.loss_burst=1             | stall_ticks
            corruption            | network.corrupt_percent=0        | packets_corrupt
            bandwidth-cap         | network.bandwidth_kbps=0         | queue_drops
            bandwidth-cap         | network.queue_ms=100             | rtt_max_ms
            two-phones            | network.model=pair               | rtt_mean_ms
            mobile-4g             | network.preset=none              | rtt_mean_ms
            ping-log              | network.ping_log=none            | stall_ticks
            capacity-trace        | network.up.capacity_trace=none   | stall_ticks
            """)
    void withoutItsTechniqueABuiltInMissesItsExpectation(String name, String without, String metric) {
        assertThat(Run.builtIn(name, without).failures())
                .extracting(Check::name)
                .contains("expect." + metric);
    }

    /** What a scenario says about another engine, such as that lockstep stalls where rollback does not. */
    @ParameterizedTest
    @MethodSource("synclab.runner.DigestTest#builtInsOnEveryEngine")
    void aBuiltInMeetsItsExpectationsOnEveryEngine(String name, Engine engine) {
        Result result = Simulation.run(Scenarios.builtIn(name).with(Settings.ENGINE, engine));
        assertThat(result.checks())
                .filteredOn(check -> check.name().startsWith("expect."))
                .allMatch(Check::passed);
    }
}
