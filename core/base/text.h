#pragma once

#include <QStringList>

namespace netloom {

/// Azure compares names, tags and ids this way.
inline bool equalsIgnoringCase(QStringView a, QStringView b)
{
    return a.compare(b, Qt::CaseInsensitive) == 0;
}

/// The candidate that `word` most likely misspells, or an empty string if none is close.
QString nearMiss(const QString &word, const QStringList &candidates);

/// A number with its digits grouped as in the language of the messages: "1,019".
QString groupedNumber(quint64 number);

/// "a, b and 3 more", or only `named` if there are no others.
QString andMore(const QString &named, qsizetype others);

/// The first `most` of the items, and how many more there are.
QString abridged(const QStringList &items, qsizetype most, const QString &separator = ", ");

/// `text` as one word of a POSIX shell command.
QString shellQuoted(const QString &text);

/// `text` with control characters written as escapes, so that it stays on one line of a terminal or comment.
QString printable(const QString &text);

} // namespace netloom
