package dev.dice.ai.plugin;

/** Names a provider that threw an {@link Error}, or built nothing. */
public final class ProviderException extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    /** Takes the provider and what it threw. */
    public ProviderException(Object provider, Throwable thrown) {
        super(provider.getClass().getName() + " threw "
                + StrategyErrors.of(thrown), thrown);
    }

    /** Takes a provider that returned null. */
    public ProviderException(Object provider) {
        super(provider.getClass().getName() + " returned no strategy");
    }
}
