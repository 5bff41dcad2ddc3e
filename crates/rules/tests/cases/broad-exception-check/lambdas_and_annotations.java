class SampleTest {
    @Test void severalStatements() {
        assertThrows(Error.class, () -> { open(); pay(); }); // !
        assertThatThrownBy(() -> { Till till = open(); till.pay(); }).hasMessage("no"); // !
        assertThatIllegalStateException().isThrownBy(() -> { open(); pay(); }); // !
    }
    @Test void oneStatementThatCanThrow() {
        assertThrows(Error.class, () -> { pay(); });
        assertThrows(Error.class, () -> { pay(); fail("paid"); });
        assertThrows(Error.class, () -> { Coin none = null; pay(none); });
        assertThatException().isThrownBy(this::pay).satisfies(e -> { log(e); log(e); });
        assertThatNoException().isThrownBy(() -> { open(); pay(); });
        assertDoesNotThrow(() -> { open(); pay(); });
    }
    @Test(expected = Error.class) public void asserts() {
        assertTrue(open()); // !
        pay();
    }
    @Test(expectedExceptions = Error.class) public void onlyFails() { pay(); fail("paid"); }
}
