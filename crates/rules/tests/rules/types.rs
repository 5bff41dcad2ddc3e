//! Each `type(expression, "...")` and `value(expression, "...")` in the sample says what the model must make of it.

use indoc::indoc;
use testsniff_model::types::{Constant, constant_of, type_of};
use testsniff_model::{Model, TestFile};

use crate::sample::Sample;

const SAMPLE: &str = indoc! {r#"
    import java.util.*;
    import java.util.Map.Entry;
    import java.sql.Date;
    import static java.lang.Math.abs;
    class SampleTest<V> extends Base<String> {
        static final long HOUR = 60 * Shelf.MINUTE;
        static final int LOOP = LOOP + 1;
        @Test void types(Shelf<Integer> shelf, Map<String, List<int[]>> map, V own, Date day, long... counts) {
            type(1 + 2L, "long");
            type('a' + 1, "int");
            type(own + "", "String");
            type(own, "?");
            type(counts, "long[]");
            type(new int[2][], "int[][]");
            type(map.get("").get(0)[0], "int");
            type(map.entrySet().iterator().next().getKey(), "String");
            type(abs(1f), "float");
            type(abs(unknown), "?");
            type(Arrays.asList(1, 2), "List<Integer>");
            type(Arrays.asList(1, ""), "List");
            type(Collections.<Object>singleton(""), "Set");
            type(day.getTime(), "?");
            type(inherited, "String");
            type(shelf.first(), "Integer");
            type(shelf.as(String.class), "String");
            type(shelf.pick(1), "int");
            type(shelf.pick(""), "String");
            type(shelf.size(), "int");
            type(Shelf.Size.BIG.name(), "String");
            type(new Shelf.Spot(1).row(), "int");
            type(unknown.toString(), "String");
            type(own == null ? null : 1, "Integer");
            var copy = shelf;
            for (var item : copy) type(item, "Integer");
            map.forEach((key, values) -> type(values, "List<int[]>"));
        }
        @Test void values() {
            value(HOUR, "3600");
            value(LOOP, "?");
            value(Integer.MAX_VALUE + 1, "-2147483648");
            value(0xFFFFFFFF + 010 + 0b1 + 1_0, "18");
            value(-7 / 2 + -7 % 2, "-4");
            value(1 / 0, "?");
            value(-1 >>> 28, "15");
            value((byte) 200 + (int) 1.9, "-55");
            value(0.1f == 0.1, "false");
            value("a\u0041\101" + 'b' + 1 + true, "aAAb1true");
            value(1 < 2 ? 0.5 : 1.5, "0.5");
            value(inherited, "?");
        }
    }
    class Base<T> { T inherited; }
    // src/main/java/Shelf.java
    public class Shelf<E> extends java.util.ArrayList<E> {
        public static final int MINUTE = 60;
        public enum Size { BIG }
        public record Spot(int row) {}
        public E first() { return get(0); }
        public <E> E as(Class<? extends E> type) { return null; }
        public int pick(long index) { return 0; }
        public String pick(Object key) { return ""; }
    }
"#};

#[test]
fn expressions_have_the_types_and_values_that_java_gives_them() {
    let sample = Sample::read(SAMPLE);
    let project = sample.project();
    let answers = Model::with(&project, project.file(&sample.files[0].path).unwrap().into(), |model| {
        let root = TestFile::read(model).unwrap().unwrap().root();
        let questions = root.subtree().filter(|call| call.arguments().count() == 2);
        let answers = questions.filter_map(|call| {
            let (expression, wanted) = call.arguments().zip(call.arguments().skip(1)).next()?;
            let found = match (call.name(), constant_of(model, expression)) {
                ("type", _) => type_of(model, expression).to_string(),
                ("value", Some(Constant::Boolean(value))) => value.to_string(),
                ("value", Some(Constant::Text(text))) => text.to_string(),
                ("value", value) => value.and_then(|it| it.as_number()).map_or("?".into(), |it| it.to_string()),
                _ => return None,
            };
            Some((expression.text().to_owned(), wanted.string_content()?.to_owned(), found))
        });
        answers.collect::<Vec<_>>()
    });
    assert_eq!(answers.len(), SAMPLE.matches("type(").count() + SAMPLE.matches("value(").count());
    let wrong: Vec<_> = answers.iter().filter(|(_, wanted, found)| wanted != found).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}
