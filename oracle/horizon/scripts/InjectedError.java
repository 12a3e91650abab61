package horizon.scripts;

/** What a scripted world throws where its fixture says that a read fails. */
public final class InjectedError extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InjectedError() {
        super(null, null, false, false);
    }
}
