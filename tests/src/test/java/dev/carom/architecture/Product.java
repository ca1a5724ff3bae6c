package dev.carom.architecture;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.regex.Pattern;

/** The classes that ship. */
final class Product {
    private static final Pattern TEST_OUTPUT = Pattern.compile(".*/target/.*(test-classes|-test)/.*");

    static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.matches(TEST_OUTPUT) && !location.contains("/carom/benchmarks/"))
            .importPackages("dev.carom");

    private Product() {}

    /** The types that are promised: visible from outside, and neither internal nor part of the command. */
    static List<Class<?>> api() {
        return CLASSES.stream()
                .filter(type -> !type.getPackageName().matches(".*\\.internal(\\..*)?|dev\\.carom\\.app(\\..*)?"))
                .filter(Product::isVisible)
                .<Class<?>>map(JavaClass::reflect)
                .toList();
    }

    private static boolean isVisible(JavaClass type) {
        return (type.getModifiers().contains(JavaModifier.PUBLIC)
                        || type.getModifiers().contains(JavaModifier.PROTECTED))
                && type.getEnclosingClass().map(Product::isVisible).orElse(true);
    }
}
