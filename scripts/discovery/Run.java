import static org.junit.platform.engine.discovery.DiscoverySelectors.selectPackage;
import static org.junit.platform.launcher.EngineFilter.includeEngines;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.runner.JUnitCore;
import org.testng.TestNG;
import org.testng.TestNGException;

/**
 * Runs each package of compiled scenarios on its own, since one bad class can stop a whole run.
 * The arguments are the folder of classes and the runner (platform, own, or testng for that alone);
 * the scenarios themselves print what ran.
 */
public final class Run {
    private static final Launcher LAUNCHER = LauncherFactory.create();
    private static final Map<String, String> ENGINES =
            Map.of("jupiter", "junit-jupiter", "junit", "junit-vintage", "kotest", "kotest");

    private Run() {}

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        for (Path folder : children(Path.of(arguments[0]))) {
            String name = folder.getFileName().toString();
            String framework = name.split("_")[0];
            if (arguments[1].equals("platform") && !framework.equals("testng")) {
                String engine = ENGINES.get(framework);
                // Kotest does not search packages.
                List<? extends DiscoverySelector> selectors = framework.equals("kotest")
                        ? Stream.of(concreteClasses(folder)).map(DiscoverySelectors::selectClass).toList()
                        : List.of(selectPackage(name));
                LAUNCHER.execute(LauncherDiscoveryRequestBuilder.request()
                        .selectors(selectors).filters(includeEngines(engine)).build());
            } else if (arguments[1].equals("own") && framework.equals("junit")) {
                new JUnitCore().run(concreteClasses(folder));
            } else if (!arguments[1].equals("platform") && framework.equals("testng")) {
                runTestNg(concreteClasses(folder));
            }
        }
    }

    private static void runTestNg(Class<?>[] classes) {
        TestNG testng = new TestNG(false);
        testng.setVerbose(0);
        testng.setTestClasses(classes);
        try {
            testng.run();
        } catch (TestNGException refusal) {
            System.err.println(refusal.getMessage());
        }
    }

    private static Class<?>[] concreteClasses(Path folder) throws IOException, ClassNotFoundException {
        List<Class<?>> classes = new ArrayList<>();
        for (Path file : children(folder)) {
            Class<?> found = Class.forName(folder.getFileName() + "." + file.getFileName().toString().replace(".class", ""));
            if (!Modifier.isAbstract(found.getModifiers())) {
                classes.add(found);
            }
        }
        return classes.toArray(Class<?>[]::new);
    }

    private static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        }
    }
}
