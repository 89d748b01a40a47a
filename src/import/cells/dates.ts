const LONGEST_DATE = 60;
/** Day numbers of the years 2000 to 2060, which is how a spreadsheet shows a date that has lost its format. */
const DAY_NUMBERS = { from: 36_526, to: 58_805 };

const MONTHS = [
  "jan|ene",
  "f[eé][bv]",
  "m[aä]r|mrz",
  "a[pvb]r",
  "ma[yi]",
  "jun|juin",
  "jul|juil",
  "a[ug]g|ago|aoû",
  "sep",
  "o[ck]t",
  "nov",
  "d[eéi][cz]",
].map((start) => new RegExp(`^(?:${start})`, "i"));

function dayAndMonth(cell: string): number[] | undefined {
  const named = /^(?:(\d\d?)[-/. ]{1,2}(\p{L}{3,9})\.?|(\p{L}{3,9})[-/. ]{1,2}(\d\d?))(?:[-/, ]{1,2}\d{2,4})?$/u.exec(
    cell,
  );
  if (named) {
    const month = MONTHS.findIndex((start) => start.test(named[2] ?? named[3] ?? "")) + 1;
    return month > 0 ? [month, Number(named[1] ?? named[4])] : undefined;
  }
  const numeric =
    /^(?:\d{4}[-/](\d\d?)[-/](\d\d?)|(\d\d?)[-/.](\d\d?)[-/.]\d{2,4}|(\d\d?)\/(\d\d?))(?:[ T][\d:]{4,8})?$/.exec(cell);
  return numeric?.slice(1).filter(Boolean).map(Number);
}

/** The range that a spreadsheet most likely turned into this date. */
export function rangeBehindDate(cell: string): string | undefined {
  if (cell.length > LONGEST_DATE) return undefined;
  return dayAndMonth(cell)
    ?.sort((a, b) => a - b)
    .join("-");
}

export function dateOfDayNumber(cell: string): string | undefined {
  const day = Number(cell);
  const isDay = day >= DAY_NUMBERS.from && day <= DAY_NUMBERS.to;
  return isDay ? new Date(Date.UTC(1899, 11, 30 + day)).toISOString().slice(0, 10) : undefined;
}
