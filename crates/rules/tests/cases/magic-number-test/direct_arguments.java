class SampleTest {
    @Test void numbers() {
        assertEquals(0, size()); // !
        assertEquals(-1L, size()); // !
        assertEquals((byte) 0x7f, first()); // !
        assertEquals(Integer.valueOf(2), size()); // !
        assertEquals(HALF, share(), 1e-9); // !
        assertThat(items).hasSize(2); // !
        assertThat(share()).isCloseTo(HALF, within(0.1)); // !
        assertThat(size(), is(greaterThan(2))); // !
        assertThat(size(), both(greaterThan(2)).and(lessThan(MAX))); // !
        assertThat(coin, isWorth(2)); // !
    }
    @Test void insideExpressions() {
        assertTrue(cart.add(3));
        assertTrue(size() > 5);
        assertEquals(FIRST, items[0]);
        assertEquals("12", name());
        assertThat(items, is(asList(1, 2)));
        assertThat(total(), equalTo(price(3)));
        assertThat(items).as("item %d", 1).isEmpty();
        assertThrows(Error.class, () -> take(3));
        verify(door, times(2)).open(3);
        org.assertj.core.api.Assertions.fail("item %d", 1);
    }
}
