import java.util.function.Consumer;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class SampleTest {
    static class Tree {
        void findSatisfying(Predicate<String> wanted) {}
        void hasNameSatisfying(Consumer<String> check) {}
        void eventuallySatisfies(Consumer<AbstractStringAssert<?>> check) {}
    }

    @Test
    void finds() {
        Tree tree = new Tree();
        tree.eventuallySatisfies(name -> name.endsWith("oak"));
        tree.findSatisfying(name -> name.equals("oak"));
        tree.hasNameSatisfying(name -> name.equals("oak")); // !
    }
}
