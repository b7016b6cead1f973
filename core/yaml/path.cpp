#include "core/yaml/path.h"

namespace netloom::yaml {

Path parsePath(QStringView text)
{
    Path path;
    for (QStringView part : text.tokenize(u'.', Qt::SkipEmptyParts)) {
        const qsizetype keyPosition = path.size();
        while (part.endsWith(u']')) {
            const qsizetype open = part.lastIndexOf(u'[');
            bool isNumber = false;
            const qsizetype index = part.chopped(1).sliced(open + 1).toUInt(&isNumber);
            if (open < 0 || !isNumber)
                break;
            path.insert(keyPosition, index);
            part.truncate(open);
        }
        if (!part.isEmpty())
            path.insert(keyPosition, part.toString());
    }
    return path;
}

QString toString(const Path &path)
{
    QString text;
    for (const Step &step : path) {
        if (const auto *key = std::get_if<QString>(&step))
            text += text.isEmpty() ? *key : u'.' + *key;
        else
            text += u'[' + QString::number(std::get<qsizetype>(step)) + u']';
    }
    return text;
}

} // namespace netloom::yaml
