package dev.dice.app.pad;

/**
 * A turn that the rules would refuse, with their reason. The pad takes it if
 * the table insists.
 */
public final class QuestionedException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    QuestionedException(String objection) {
        super(objection);
    }
}
