// src/test/java/ProxyTest.java
class ProxyTest {
    @org.junit.jupiter.api.Test void answersAsAnObject() {
        String proxy = proxyOf(cart);
        proxy.equals(proxy); // !info
        proxy.hashCode();
    }

    static class Input {
        void run() { "fig".trim(); } // !info
    }
}
