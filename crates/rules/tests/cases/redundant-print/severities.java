class SampleTest {
    @Test void paths() {
        System.out.println(kiln.count()); // !warning
        items.forEach(item -> System.out.println(item)); // !warning
        if (DEBUG) System.out.println(kiln); // !info
        pool.execute(() -> System.out.println("task")); // !info
        try {
            kiln.fire();
        } catch (AssertionError e) {
            System.out.println(kiln.sensors()); // !info
            throw e;
        }
    }
    @Test void usageExample() {
        System.out.println(kiln.count()); // !info
    }
}

class BannerTest {
    @org.junit.jupiter.api.Test void opens() {
        System.out.println("START " + name); // !info
        assert till.isOpen();
    }
}
