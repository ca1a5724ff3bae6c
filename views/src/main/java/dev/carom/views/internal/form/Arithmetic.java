package dev.carom.views.internal.form;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Evaluates {@code + - * /} and parentheses by recursive descent. It works in decimals, so 0.1 + 0.2 is 0.3. */
final class Arithmetic {
    /** A run of digits and separators, with an optional exponent. {@link NumberText} decides what it means. */
    private static final Pattern LITERAL = Pattern.compile("[\\d.,]+([eE][-+]?\\d+)?");

    /** Bounds the depth of recursion. */
    private static final int MAX_LENGTH = 200;

    private final String text;
    private final Function<String, BigDecimal> literals;
    private int at;

    private Arithmetic(String text, Function<String, BigDecimal> literals) {
        this.text = text;
        this.literals = literals;
    }

    /**
     * Evaluates text without spaces.
     *
     * @throws NumberFormatException if it is no expression
     * @throws IllegalArgumentException if it divides by zero
     */
    static BigDecimal evaluate(String text, Function<String, BigDecimal> literals) {
        Arithmetic parser = new Arithmetic(text, literals);
        require(text.length() <= MAX_LENGTH);
        BigDecimal result = parser.sum();
        require(parser.at == text.length());
        return result;
    }

    static BigDecimal apply(BigDecimal left, char operator, BigDecimal right) {
        if (operator == '/' && right.signum() == 0) {
            throw new IllegalArgumentException("cannot divide by zero");
        }
        return switch (operator) {
            case '+' -> left.add(right, MathContext.DECIMAL128);
            case '-' -> left.subtract(right, MathContext.DECIMAL128);
            case '*' -> left.multiply(right, MathContext.DECIMAL128);
            default -> left.divide(right, MathContext.DECIMAL128);
        };
    }

    private BigDecimal sum() {
        return chain("+-", () -> chain("*/", this::factor));
    }

    private BigDecimal chain(String operators, Supplier<BigDecimal> operand) {
        BigDecimal result = operand.get();
        while (accept(operators)) {
            result = apply(result, text.charAt(at - 1), operand.get());
        }
        return result;
    }

    private BigDecimal factor() {
        if (accept("+-")) {
            return text.charAt(at - 1) == '-' ? factor().negate() : factor();
        }
        if (accept("(")) {
            BigDecimal inner = sum();
            require(accept(")"));
            return inner;
        }
        Matcher literal = LITERAL.matcher(text).region(at, text.length());
        require(literal.lookingAt());
        at = literal.end();
        return literals.apply(literal.group());
    }

    private boolean accept(String characters) {
        boolean found = at < text.length() && characters.indexOf(text.charAt(at)) >= 0;
        at += found ? 1 : 0;
        return found;
    }

    static void require(boolean isWellFormed) {
        if (!isWellFormed) {
            throw new NumberFormatException();
        }
    }
}
