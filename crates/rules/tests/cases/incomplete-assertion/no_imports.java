// SnippetTest.java
class SnippetTest {
    @Test void chain() { assertThat(cart); } // !
    @Test void qualifiedChain() { Assertions.assertThat(cart); } // !
    @Test void mock() { Mockito.verify(till); } // !
    @Test void steps() { StepVerifier.create(orders).expectNext(order); } // !
    @Test void anotherClass() { Checks.assertThat(cart.isEmpty()); }
}

// InheritingTest.java
class InheritingTest extends Unseen {
    @Test void mayBeAHelper() { assertThat(cart.isEmpty()); }
}
