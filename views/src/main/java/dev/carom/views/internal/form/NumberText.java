package dev.carom.views.internal.form;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers as people type them, and writes them short enough for a field. */
public final class NumberText {
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?");
    private static final Pattern THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2}(,\\d{3})+(\\.\\d*)?");

    private static final Pattern RELATIVE = Pattern.compile("([-+*/])\\h*=(.*)");

    private NumberText() {}

    /**
     * Reads {@code 0.5}, {@code 0,5}, {@code 5e-1} or arithmetic such as {@code (3+1)/8}. A comma groups thousands only
     * where it cannot be a decimal comma.
     *
     * @throws IllegalArgumentException with the reason, if the text is no such number
     */
    public static BigDecimal parse(String typed, boolean whole) {
        String text = typed.replace('−', '-').replace('×', '*').replaceAll("[\\h_]", "");
        try {
            return checked(Arithmetic.evaluate(text, literal -> literal(literal, whole)), whole);
        } catch (NumberFormatException malformed) {
            throw new IllegalArgumentException(
                    text.isEmpty() ? "needs a number" : "“" + typed.strip() + "” is not a number");
        }
    }

    /** As {@link #parse}, but {@code +=}, {@code -=}, {@code *=} or {@code /=} in front applies to an old value. */
    static BigDecimal parse(String typed, boolean whole, Number old) {
        Matcher relative = RELATIVE.matcher(typed.replace('−', '-').strip());
        if (!relative.matches()) {
            return parse(typed, whole);
        }
        if (!Double.isFinite(old.doubleValue())) {
            throw new IllegalArgumentException("has no number to start from");
        }
        char operator = relative.group(1).charAt(0);
        BigDecimal operand = parse(relative.group(2), whole && (operator == '+' || operator == '-'));
        return checked(Arithmetic.apply(new BigDecimal(old.toString()), operator, operand), whole);
    }

    private static BigDecimal literal(String text, boolean whole) {
        boolean isGrouped = THOUSANDS.matcher(text).matches()
                && (whole || text.contains(".") || text.indexOf(',') != text.lastIndexOf(','));
        String plain = isGrouped ? text.replace(",", "") : text.replace(',', '.');
        Arithmetic.require(DECIMAL.matcher(plain).matches());
        return new BigDecimal(plain);
    }

    private static BigDecimal checked(BigDecimal number, boolean whole) {
        if (whole && number.stripTrailingZeros().scale() > 0) {
            throw new IllegalArgumentException("must be a whole number");
        }
        return number;
    }

    /** Writes a number with this many digits in all, but never drops one before the point. */
    public static String format(Number number, int digits) {
        if (!(number instanceof Double value) || !Double.isFinite(value)) {
            return number.toString();
        }
        BigDecimal exact = BigDecimal.valueOf(value);
        double size = Math.abs(value);
        if (size >= 1e9) {
            return exact.round(new MathContext(digits - 1))
                    .stripTrailingZeros()
                    .toString()
                    .replace("E+", "e");
        }
        int beforePoint = size < 1 ? 1 : (int) Math.log10(size) + 1;
        return exact.setScale(Math.max(0, digits - beforePoint), RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }
}
