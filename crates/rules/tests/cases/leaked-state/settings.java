import static org.mockito.Mockito.mockStatic;
import static org.junit.jupiter.api.Assertions.*;

import java.io.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import org.junit.jupiter.api.*;

class SampleTest {
    static final String REGION = "till.region";

    @Test
    void leavesProperty() {
        System.setProperty("till.mode", "sale"); // !warning
    }

    @Test
    void tearDownClears() {
        System.setProperty(REGION, "north");
    }

    @Test
    void leavesLocale() {
        Locale.setDefault(Locale.GERMANY); // !warning
    }

    @Test
    void changesTwice() {
        System.setOut(new PrintStream(first));
        System.setOut(new PrintStream(second)); // !warning
    }

    @Test
    void restores() {
        TimeZone before = TimeZone.getDefault();
        TimeZone.setDefault(new SimpleTimeZone(0, "Z"));
        till.open();
        TimeZone.setDefault(before);
    }

    @Test
    void leavesMock() {
        mockStatic(UUID.class); // !warning
    }

    @Test
    void storesMock() {
        var ids = mockStatic(UUID.class); // !warning
        ids.when(UUID::randomUUID).thenReturn(null);
    }

    @Test
    void closesMock() {
        try (var ids = mockStatic(UUID.class)) { till.open(); }
        var clock = mockStatic(Clock.class);
        clock.close();
    }

    @BeforeAll
    static void configure() {
        System.setProperty("till.size", "3"); // !info
    }

    @AfterEach
    void forget() {
        System.clearProperty("till.region");
    }
}
// RuledTest.java
import org.junit.*;
import org.junit.contrib.java.lang.system.RestoreSystemProperties;

public class RuledTest {
    @Rule public final RestoreSystemProperties restore = new RestoreSystemProperties();

    @Test
    public void ruleRestores() {
        System.setProperty("till.mode", "sale");
    }
}
