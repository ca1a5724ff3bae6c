package dev.carom.architecture;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Lists what a type promises its users, one promise a line. The lines are chosen so that a compatible change only adds
 * some, and a change that breaks a caller or a subclass takes one away.
 */
final class Promises {
    private Promises() {}

    static List<String> of(Class<?> type) {
        List<String> promises = new ArrayList<>();
        promises.add("is " + kind(type) + typeParameters(type.getTypeParameters()));
        supertypes(type).forEach(parent -> promises.add("extends " + parent.getTypeName()));
        if (isOpen(type)) {
            promises.add("can be extended by writing [" + abstractMethods(type) + "]");
        }
        Stream.of(type.getDeclaredConstructors())
                .filter(Promises::isVisible)
                .forEach(constructor -> promises.add(access(constructor) + "new" + parameters(constructor)));
        Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getDeclaredMethods()))
                .filter(method -> isVisible(method) && isOurs(method) && !overridesObject(method))
                .forEach(method -> promises.add(describe(method)));
        Stream.of(type.getDeclaredFields()).filter(Promises::isVisible).forEach(field -> promises.add(describe(field)));
        return promises.stream()
                .map(promise -> type.getName() + " " + promise.replaceAll("java\\.lang\\.(?=[A-Z])", ""))
                .distinct()
                .sorted()
                .toList();
    }

    private static String kind(Class<?> type) {
        if (type.isInterface()) {
            return type.isAnnotation() ? "an annotation" : "an interface";
        }
        return Modifier.isAbstract(type.getModifiers()) && !type.isEnum() ? "an abstract class" : "a class";
    }

    private static Stream<Type> supertypes(Class<?> type) {
        return Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(parent -> !parent.equals(Object.class));
    }

    private static boolean isOpen(Class<?> type) {
        if (type.isSealed() || type.isAnnotation() || Modifier.isFinal(type.getModifiers())) {
            return false;
        }
        return type.isInterface() || Stream.of(type.getDeclaredConstructors()).anyMatch(Promises::isVisible);
    }

    private static String abstractMethods(Class<?> type) {
        return Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getDeclaredMethods()))
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .map(method -> method.getName() + parameters(method))
                .distinct()
                .sorted()
                .collect(joining(", "));
    }

    private static String describe(Method method) {
        return access(method) + method.getName() + parameters(method) + ": "
                + method.getGenericReturnType().getTypeName();
    }

    private static String describe(Field field) {
        return access(field) + (Modifier.isFinal(field.getModifiers()) ? "final " : "") + field.getName() + ": "
                + field.getGenericType().getTypeName();
    }

    private static String access(Member member) {
        String words = Modifier.toString(member.getModifiers() & (Modifier.PROTECTED | Modifier.STATIC));
        return words.isEmpty() ? "" : words + " ";
    }

    private static String parameters(Executable executable) {
        Type[] thrown = executable.getGenericExceptionTypes();
        return typeParameters(executable.getTypeParameters())
                + "(" + names(executable.getGenericParameterTypes()) + (executable.isVarArgs() ? "..." : "") + ")"
                + (thrown.length == 0 ? "" : " throws " + names(thrown));
    }

    private static String typeParameters(TypeVariable<?>[] variables) {
        return variables.length == 0
                ? ""
                : Stream.of(variables)
                        .map(variable -> variable.getName() + " extends " + names(variable.getBounds()))
                        .collect(joining(", ", "<", ">"));
    }

    private static String names(Type[] types) {
        return Stream.of(types).map(Type::getTypeName).collect(joining(", "));
    }

    private static boolean isVisible(Member member) {
        return !member.isSynthetic() && (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
    }

    private static boolean isOurs(Method method) {
        return method.getDeclaringClass().getName().startsWith("dev.carom.");
    }

    private static boolean overridesObject(Method method) {
        return Stream.of(Object.class.getMethods())
                .anyMatch(inherited -> inherited.getName().equals(method.getName())
                        && Arrays.equals(inherited.getParameterTypes(), method.getParameterTypes()));
    }
}
