package horizon.bridge;

import java.util.Map;

/** The Java half of a suite: its operations by name. */
public interface Adapter {
    Map<String, Operation> operations();
}
