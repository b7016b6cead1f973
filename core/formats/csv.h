#pragma once

#include <QStringList>

/// RFC 4180, and what spreadsheets make of it.
namespace netloom::formats::csv {

struct Record
{
    QStringList cells; ///< Without the space around them.
    int line = 0;      ///< Where it starts, counting from 1.
};

struct Table
{
    QList<Record> records;     ///< Without the blank ones.
    int unclosedQuoteLine = 0; ///< 0 if every quote is closed.
};

Table read(QString text, QChar separator);

/// One record with its line end. A cell that a spreadsheet would run as a formula gets an apostrophe, which
/// read() takes off again.
QString line(const QStringList &cells);

} // namespace netloom::formats::csv
