// src/test/java/ProxyTest.java
class ProxyTest {
    @org.junit.jupiter.api.Test void answersAsAnObject() {
        String proxy = proxyOf(cart);
        proxy.equals(proxy); // !info
        proxy.hashCode();
    }

    @org.junit.jupiter.api.Test void readingChangesNothing(java.util.List<String> items) {
        items.isEmpty(); // !info
        items.size();
        assert copies == 0;
    }

    static class Input {
        void run() { "fig".trim(); } // !info
    }
}
