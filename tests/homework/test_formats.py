"""Programs that others wrote read each export back: its questions, keys and tolerances."""

import html
import io
import json
import re
import subprocess
from functools import cache
from itertools import islice
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from latex2mathml.converter import convert
from pyslet.qtiv2 import tests as qti_tests
from pyslet.qtiv2.expressions import Equal
from pyslet.qtiv2.interactions import SimpleChoice
from pyslet.qtiv2.variables import ItemSessionState
from pyslet.qtiv2.xml import QTIDocument

from bayesdash.homework.banks import Order, draw_banks, variants_of
from bayesdash.homework.export import FORMATS, export
from bayesdash.i18n import LOCALES
from bayesdash.page.practice.catalogue import EXERCISES
from bayesdash.tabkit import Formula
from bayesdash.tabkit.exercises import Numeric
from tests.homework.variants import CALCULATIONS, each_exercise, numbers_in
from tests.runs import IS_FULL

pytestmark = pytest.mark.slow

VARIANTS = 20 if IS_FULL else 2
each_language = pytest.mark.parametrize("t", LOCALES.values(), ids=list(LOCALES))


def order(format, seed=5):
    return Order(format, list(EXERCISES.values()), VARIANTS, seed)


@cache
def exported(format, t):
    return export(order(format), t, lambda done: None)


@cache
def banks(t):
    return list(draw_banks(order(""), t, lambda done: None))


def read_by_node(format, t, folder):
    (folder / "export").write_bytes(exported(format, t)[""])
    command = ["node", Path(__file__).with_name("readers.js"), format, folder / "export"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def paired(entries, category_of, t):
    """Each variant with what was read, given that each exercise has a category of its own."""
    entries = iter(entries)
    for bank in banks(t):
        titles = [t(bank.exercise.topic.title), t(bank.exercise.title)]
        assert category_of(next(entries)).split("/") == ["bayesdash", *titles]
        for variant in bank.variants:
            yield variant, next(entries)
    assert next(entries, None) is None


def paragraphs(markup):
    return [html.unescape(text) for text in re.findall(r"<p>(.*?)</p>", markup)]


def check_texts(variant, question, solution, t):
    asked, *rules = paragraphs(question)
    assert asked == variant.question
    assert not isinstance(variant, Numeric) or rules[0].startswith(variant.tolerance.stated(t))
    read = iter(paragraphs(solution))
    for step in variant.solution:
        assert next(read) == (step.label if isinstance(step, Formula) else step)
        if isinstance(step, Formula):
            pieces = re.findall(r"\\\((.*?)\\\)", latex := next(read))
            assert latex.isascii() and "@" not in latex and "allowbreak" not in latex
            shown = "".join(html.unescape(re.sub("<.*?>", "", convert(piece))) for piece in pieces)
            assert "\\" not in shown
            for value in step.values.values():
                assert re.sub(r"\D", "", value.partition("×")[0]) in re.sub(r"\D", "", shown)


def windows(variant):
    values = [variant.value, *(mistake.value for mistake in variant.mistakes)]
    return [pytest.approx((value, variant.tolerance.around(value)), rel=1e-6) for value in values]


@each_language
def test_gift_pegjs_reads_gift(t, tmp_path):
    for variant, read in paired(read_by_node("gift", t, tmp_path), lambda entry: entry["title"], t):
        check_texts(variant, read["stem"]["text"], read["globalFeedback"]["text"], t)
        choices = read["choices"]
        if isinstance(variant, Numeric):
            assert [(c["text"]["number"], c["text"]["range"]) for c in choices] == windows(variant)
            assert [c["weight"] for c in choices] == [None] + [0] * len(variant.mistakes)
            feedback = [paragraphs(c["feedback"]["text"])[0] for c in choices[1:]]
            assert feedback == [mistake.feedback for mistake in variant.mistakes]
        else:
            assert [paragraphs(c["text"]["text"])[0] for c in choices] == variant.options
            assert [i for i, c in enumerate(choices) if c["isCorrect"]] == [variant.right]


@each_language
def test_moodlexml_to_json_reads_moodle_xml(t, tmp_path):
    entries = read_by_node("moodle", t, tmp_path)
    for variant, read in paired(entries, lambda entry: entry["category"], t):
        check_texts(variant, read["questiontext"], read["generalfeedback"], t)
        if isinstance(variant, Numeric):
            assert read["correctAnswer"] == [pytest.approx(variant.value, rel=1e-6)]
        else:
            assert [paragraphs(answer["text"])[0] for answer in read["answers"]] == variant.options
            assert read["correctAnswer"] == [variant.right] and read["single"]


@each_language
def test_moodle_xml_has_hints_and_each_answers_tolerance_where_moodle_reads_them(t):
    entries = ElementTree.fromstring(exported("moodle", t)[""])
    for variant, read in paired(entries, lambda entry: entry.findtext("category/text"), t):
        assert paragraphs(read.findtext("hint/text")) == [variant.hint]
        if isinstance(variant, Numeric):
            answers = read.findall("answer")
            found = [(float(a.findtext("text")), float(a.findtext("tolerance"))) for a in answers]
            assert found == windows(variant)
            feedback = [paragraphs(answer.findtext("feedback/text")) for answer in answers]
            assert feedback == [[], *([mistake.feedback] for mistake in variant.mistakes)]


@pytest.mark.skipif(not IS_FULL, reason="amc2moodle needs ImageMagick's library")
@each_language
def test_amc2moodle_reads_the_tolerances_of_moodle_xml(t, tmp_path):
    """It gives a tolerance in units of the last decimal that it asks for."""
    from amc2moodle.moodle2amc import Quiz

    Quiz(io.BytesIO(exported("moodle", t)[""])).convert(tmp_path / "out.tex")
    found = re.findall(r"AMCnumericChoices{(.*?)}{(.*?)}", (tmp_path / "out.tex").read_text())
    numeric = [v for bank in banks(t) for v in bank.variants if isinstance(v, Numeric)]
    for variant, (key, settings) in zip(numeric, found, strict=True):
        settings = dict(re.findall(r"(\w+) = (\w+)", settings))
        reach = variant.tolerance.around(variant.value) * 10 ** int(settings["decimals"])
        assert float(key) == pytest.approx(variant.value, rel=1e-6)
        assert int(settings["exact"]) == pytest.approx(reach, abs=0.501)


def marked(item, answer):
    session = ItemSessionState(item)
    session.begin_session()
    session["RESPONSE"].set_value(answer)
    session.end_attempt()
    return session["SCORE"].value, session["MISTAKE"].value


@each_language
@pytest.mark.filterwarnings("ignore::DeprecationWarning")  # pyslet calls its own old names.
def test_pyslet_reads_the_qti_package_and_marks_answers_as_we_do(t, monkeypatch):
    # pyslet evaluates the tolerance as a list, but forgets to declare it as one.
    monkeypatch.setattr(Equal, "XMLATTR_tolerance", ("tolerance", str, str, list))
    package = ZipFile(io.BytesIO(exported("qti", t)[""]))

    def document(name):
        read = QTIDocument()
        read.read(src=package.read(name))
        return read.root

    listed = ElementTree.fromstring(package.read("imsmanifest.xml")).findall(".//{*}file")
    assert {"imsmanifest.xml", *(file.get("href") for file in listed)} == set(package.namelist())
    sections = document("test.xml").find_children_depth_first(qti_tests.AssessmentSection)
    for bank, section in zip(banks(t), sections, strict=True):
        assert section.Selection.select == 1
        for variant, reference in zip(bank.variants, section.SectionPart, strict=True):
            item = document(str(reference.href))
            asked = next(
                child for child in item.ItemBody.get_children() if not isinstance(child, str)
            )
            assert asked.get_value() == variant.question
            if isinstance(variant, Numeric):
                reach = variant.tolerance.around(variant.value)
                for side in (-1, 1):
                    assert marked(item, variant.value + side * 0.99 * reach) == (1, "none")
                    assert marked(item, variant.value + side * (1.01 * reach or 0.1)) == (0, "none")
                for number, mistake in enumerate(variant.mistakes, 1):
                    assert marked(item, float(mistake.value)) == (0, f"mistake-{number}")
            else:
                choices = list(item.ItemBody.find_children_depth_first(SimpleChoice))
                assert [choice.get_value() for choice in choices] == variant.options
                scores = [marked(item, choice.identifier)[0] for choice in choices]
                assert scores == [index == variant.right for index in range(len(choices))]


@each_language
def test_the_sheet_has_the_questions_and_only_its_key_has_the_answers(t):
    files = exported("sheet", t)
    sheets, keys = (
        html.unescape(files[name].decode()).split("<section>")[1:] for name in ("", "-key")
    )
    assert len(sheets) == len(keys) == VARIANTS
    for version, (sheet, key) in enumerate(zip(sheets, keys, strict=True)):
        assert "<math" not in sheet and t("Seed") not in sheet
        answers = re.findall(r'<th scope="row">(.*?)</th>', key)
        for bank, answer in zip(banks(t), answers, strict=True):
            variant = bank.variants[version]
            assert variant.question in sheet and variant.question in key
            if isinstance(variant, Numeric):
                assert variant.mark(answer, t).right
            else:
                assert answer == f"{'abcd'[variant.right]}. {variant.options[variant.right]}"


@pytest.mark.parametrize("format", FORMATS)
def test_the_same_seed_gives_the_same_files_and_another_does_not(format):
    t = LOCALES["en"]
    assert export(order(format), t, lambda done: None) == exported(format, t)
    assert export(order(format, seed=6), t, lambda done: None) != exported(format, t)


@each_exercise
def test_even_two_variants_never_have_one_answer(key):
    t = LOCALES["en"]
    for seed in range(8):
        first, second = islice(variants_of(EXERCISES[key], seed, t), 2)
        assert first.key(t) != second.key(t)
        assert not isinstance(first, Numeric) or not second.mark(first.key(t), t).right


@pytest.mark.parametrize("key", CALCULATIONS)
def test_fifty_variants_of_a_calculation_are_fifty_questions(key):
    drawn = islice(variants_of(EXERCISES[key], 1, LOCALES["en"]), 50)
    assert len({tuple(numbers_in(variant.question)) for variant in drawn}) == 50
