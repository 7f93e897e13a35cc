"""English and Spanish names that make a column's part plain.

A name counts only if every word of it is known, so "failed conversions" and "page count" say
nothing, and the reader is asked.
"""

import re

from bayesdash.importing.cells import plain

TRAFFIC = {"users", "usuarios", "visitors", "visitantes", "visits", "visitas", "impressions"}
# In order of precedence: "Total positive reviews" holds the good ones.
_WORDS = {
    "expected": "expected esperado esperados esperada esperadas",
    "rate": "% rate percent percentage pct share proportion ratio tasa porcentaje proporcion",
    "good": "positive positives pos positivo positivos positiva positivas success successes exito "
    "exitos good buenas buenos likes upvotes aciertos win wins won victorias conversion converted "
    "conversions conversiones convirtio clicks clicked clics pass passed aprobados favorables "
    "purchases purchased compras signups",
    "bad": "negative negatives neg negativo negativos negativa negativas failure failures fracaso "
    "fracasos bad malas malos dislikes downvotes misses fallos loss losses derrotas fail failed "
    "reprobados suspensos desfavorables",
    "total": "total totals totales trials ensayos intentos attempts reviews ratings evaluaciones "
    "resenas valoraciones opiniones flips tosses lanzamientos units unidades " + " ".join(TRAFFIC),
    "count": "count counts frequency freq votes observed recuento recuentos conteo conteos cuenta "
    "frecuencia cantidad votos observado observados observadas veces",
    "rating": "review rating star stars evaluacion resena valoracion opinion estrella estrellas",
    "outcome": "outcome result answer response resultado respuesta face die dice dado",
    "name": "seller sellers name names shop store vendor group variant vendedor vendedora "
    "vendedores nombre tienda grupo variante",
    "label": "category categories label option color colour categoria categorias etiqueta opcion",
    "": "number num numero of de del la id",
}
_PARTS = {word: part for part, words in _WORDS.items() for word in words.split()}
_SYMBOLS = {"y": "event", "k": "event", "n": "total", "N": "total", "α": "alpha", "alpha": "alpha"}
PERIODS = {"date", "day", "week", "month", "year", "fecha", "dia", "semana", "mes", "ano"}
TOTALS = {"total", "totals", "totales", "subtotal", "sum", "suma", "overall", "grand"}
STATISTICS = {"average", "avg", "mean", "median", "max", "min", "promedio", "media", "mediana"}
STATISTICS |= {"difference", "diferencia", "lift", "uplift", "change"}
_RESULT = re.compile(r"[Pp]osterior|^(MLE|EMV|P\(next\)|P\(próxima\))$")
_NO, _YES = {"no", "not", "non", "did", "sin"}, {"yes", "si"}


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|%", plain(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text)))


def part_of(name: str) -> str | None:
    """The part that a column of this name plays: "good", "total", "name" and so on."""
    words = words_in(re.sub(r"(?i)^no\.? (of|de) ", "", name))
    found = {_PARTS.get(word) for word in words} - {""}
    if "rate" in found and "expected" not in found:  # A rate of anything is a rate.
        return "rate"
    if found == {"name", None}:  # The name of anything, as "Product name", is a name.
        return "name"
    if None in found or {"good", "bad"} <= found:
        return _SYMBOLS.get(name)
    return next((part for part in _WORDS if part in found), None)


def is_result(name: str) -> bool:
    """Whether a column holds the dashboard's results. Each table that it exports has one."""
    return _RESULT.search(name) is not None


def subject(name: str) -> str:
    """What a column's name counts: "bounce" for "bounce rate (%)", and "sold" for "sold: yes"."""
    words = name.removesuffix(": yes").removesuffix(": sí").split()
    return " ".join(word for word in words if part_of(word) != "rate").removeprefix("de ")


def denies(denial: str, claim: str) -> bool:
    """Whether the texts are like "not converted" and "converted", or "sold: no" and "sold: yes"."""
    denied, claimed = set(words_in(denial)), set(words_in(claim))
    return bool(claimed and denied & _NO) and denied - _NO == claimed - _YES
