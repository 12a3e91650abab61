package horizon.bridge;

import java.util.Map;

/** Operations that read their own bytes, as the benchmarks' do. A suite's are bound by {@link Binding}. */
public interface Adapter {
    Map<String, Operation> operations();
}
