#pragma once

#include "core/base/result.h"

#include <QStringConverter>

namespace netloom::yaml {

/// How a file's bytes stand for its text.
struct Encoding
{
    QStringConverter::Encoding form = QStringConverter::Utf8;
    bool hasByteOrderMark = false;

    static Encoding of(const QByteArray &bytes);

    /// Valid UTF-8 with no byte order mark and none of the control characters that YAML forbids.
    Result<QByteArray> decode(const QByteArray &bytes) const;
    QByteArray encode(const QByteArray &utf8) const;
};

} // namespace netloom::yaml
