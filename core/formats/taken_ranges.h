#pragma once

#include "core/base/result.h"
#include "core/net/prefix.h"

#include <QList>

namespace netloom::formats {

struct TakenRange
{
    QString name; ///< Empty if the row has none.
    QString description;
    QList<net::Prefix> prefixes;
};

/// Reads a spreadsheet's CSV, a range for each row that has one and is not marked as free. Columns are told
/// by what they hold and by their headings. `file` stands in errors.
Result<QList<TakenRange>> readTakenRanges(const QByteArray &bytes, const QString &file);

} // namespace netloom::formats
