class SampleTest {
    @Test void branches() {
        if (a) { run(); } // !
        else if (b) { run(); }
        switch (kind) { case A: run(); } // !
        int size = switch (kind) { case A -> 1; default -> 2; }; // !
        int sign = a ? 1 : -1; // !
        for (int i = 0; i < 2; i++) run(); // !
        for (Coin coin : coins) run(); // !
        while (a) run(); // !
        do { run(); } while (a); // !
        run(() -> { if (a) run(); }); // !
        run(new Task() { void go() { if (a) run(); } }); // !
    }
    @Test void straight() { coins.stream().filter(Coin::isGold).forEach(this::helper); List<? extends Coin> all; }
    void helper(Coin coin) { if (a) run(); }
}
