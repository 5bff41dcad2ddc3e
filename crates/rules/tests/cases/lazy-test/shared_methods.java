// Cart.java
class Cart {
    void add(String item) {}
    void clear() {}
    int size() { return 0; }
}

// CartTest.java
class CartTest {
    @Test void adds() { new Cart().add("a"); } // !
    @Test void clearsTwice() { new Cart().clear(); new Cart().clear(); }
    @Test void otherType(List<String> list) { list.clear(); list.size(); }
    @Test void counts() { new Cart().size(); }

    @Nested class Again {
        @Test void adds() { new Cart().add("b"); } // !
    }
}
