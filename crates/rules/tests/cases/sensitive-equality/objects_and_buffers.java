class SampleTest {
    @Test void objects(Coin coin) {
        assertEquals("1", coin.toString()); // !
        assertTrue(coin.toString().contains("1")); // !
        assertTrue("1".equals(coin.toString())); // !
        assertThat(coin.toString().trim()).isEqualTo("1"); // !
        assertThat(coin).hasToString("1"); // !
        assertThat(coin, hasToString("1")); // !
        assertThat(text, is(coin.toString())); // !
        String shown = coin.toString();
        assertEquals("1", shown); // !
        assertTrue(coin.isGold(), coin.toString());
        assertThat(coin).as(coin.toString()).isNotNull();
        assertThat(text).isEqualTo(coin.toString()); // !
        assertThat(day).isAfter(minted.toString());
        assertEquals(coin, parse(coin.toString()));
        assertEquals("1", Integer.toString(one));
    }
    @Test void buffers(StringWriter page, ByteArrayOutputStream bytes, Tape tape) {
        var text = new StringBuilder();
        assertEquals("1", text.toString());
        assertEquals("1", text.deleteCharAt(0).toString());
        assertEquals("1", page.toString());
        assertEquals("1", bytes.toString());
        assertEquals("1", tape.toString());
        assertEquals("1", response.getWriter().toString());
        assertEquals("/", request.getRequestURL().toString());
        assertEquals("1", format.format(date, text).toString());
    }
    @Test void storedChain(org.assertj.core.api.DateAssert day) { day.isAfter(minted.toString()); }
    @Test void toStringShowsValue() { assertEquals("1", coin.toString()); }
    @Test void to_string_shows_value() { assertEquals("1", coin.toString()); }
    @Test void photoStringIsKept() { assertEquals("1", photo.toString()); } // !
    static class Tape extends Writer {}
}
