#include "core/yaml/encoding.h"

#include "core/base/tr.h"
#include "core/yaml/text_view.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <algorithm>

namespace netloom::yaml {

namespace {

constexpr QByteArrayView utf8ByteOrderMark = "\xEF\xBB\xBF";

QByteArray transcode(QByteArrayView bytes, QStringConverter::Encoding from, QStringConverter::Encoding to)
{
    QStringDecoder decoder(from, QStringConverter::Flag::ConvertInitialBom);
    QStringEncoder encoder(to);
    const QString text = decoder(bytes);
    return encoder(text);
}

bool isForbiddenControl(char c)
{
    return static_cast<uchar>(c) < 0x20 && c != '\t' && c != '\n' && c != '\r';
}

/// Damage does not survive the way to UTF-8 and back, which shows where it is.
Error invalidText(const QByteArray &bytes, QStringConverter::Encoding form)
{
    const QByteArray repaired =
        transcode(transcode(bytes, form, QStringConverter::Utf8), QStringConverter::Utf8, form);
    const qsizetype intact = std::ranges::mismatch(bytes, repaired).in1 - bytes.begin();
    const QByteArray before = transcode(bytes.first(intact), form, QStringConverter::Utf8);
    return Error::badInput(Tr::tr("This line is not valid %1. Save the file as UTF-8.")
                               .arg(QLatin1String(QStringConverter::nameForEncoding(form))),
                           {}, TextView(before).lineNumber(before.size()));
}

} // namespace

Encoding Encoding::of(const QByteArray &bytes)
{
    const auto marked = QStringConverter::encodingForData(bytes);
    return {marked.value_or(QStringConverter::Utf8), marked.has_value()};
}

Result<QByteArray> Encoding::decode(const QByteArray &bytes) const
{
    const bool isUtf8 = form == QStringConverter::Utf8;
    QByteArray text = isUtf8 ? bytes : transcode(bytes, form, QStringConverter::Utf8);
    if (hasByteOrderMark)
        text = text.mid(utf8ByteOrderMark.size());
    if (isUtf8 ? !text.isValidUtf8() : encode(text) != bytes)
        return invalidText(bytes, form);

    if (const auto control = std::find_if(text.cbegin(), text.cend(), isForbiddenControl);
        control != text.cend()) {
        return Error::badInput(
            Tr::tr("This line has a control character (code %1), so the file is not YAML text in UTF-8.")
                .arg(static_cast<int>(*control)),
            {}, TextView(text).lineNumber(control - text.cbegin()));
    }
    return text;
}

QByteArray Encoding::encode(const QByteArray &utf8) const
{
    const QByteArray marked = hasByteOrderMark ? utf8ByteOrderMark.toByteArray() + utf8 : utf8;
    return form == QStringConverter::Utf8 ? marked : transcode(marked, QStringConverter::Utf8, form);
}

} // namespace netloom::yaml
