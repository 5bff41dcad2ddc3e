class SampleTest {
    @Test void handles() {
        try { run(); }
        catch (IOException | Error e) { // !
            throw new AssertionError(e); // !
        }
        run(() -> { try { run(); } catch (Exception e) { log(e); } }); // !
    }
    @Test void leavesItAlone() throws Exception {
        try (var in = open()) { run(); } finally { close(); }
        run(() -> { throw new IOException(); });
        run(new Task() { void go() { throw new Error(); } });
        helper();
    }
    void helper() { try { run(); } catch (Exception e) { throw new Error(e); } }
}
