#include "tests/support/samples.h"

#include "core/formats/capa/capa_references.h"
#include "core/model/name_index.h"
#include "core/operations/editing.h"
#include "tests/support/testing.h"

#include <algorithm>

namespace netloom {
namespace {

template<typename T>
T valueOf(const Result<T> &result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().toString()));
    return *result;
}

} // namespace

QByteArray sample(const QString &name)
{
    return testing::contentOf(testing::sourcePath("tests/data/" + name));
}

std::shared_ptr<const formats::Source> sourceOf(const QByteArray &text)
{
    return valueOf(formats::read({{"net.yaml", text}}));
}

ResourceId idOf(const Design &design, const QString &selector)
{
    return valueOf(resolve(design).select(selector))->id;
}

Design withField(const Design &design, const QString &selector, const QString &assignment)
{
    return valueOf(operations::plainEditFromText(
        design, idOf(design, selector), assignment.section('=', 0, 0), assignment.section('=', 1)))(design);
}

QByteArray rendered(const formats::Source &source, const Design &edited)
{
    const Result<QList<formats::File>> files = source.render(edited);
    return files ? files->first().content : files.error().toString().toUtf8();
}

QByteArray changedLines(const QByteArray &before, const QByteArray &after)
{
    const QByteArrayList a = before.split('\n');
    const QByteArrayList b = after.split('\n');
    std::vector common(a.size() + 1, std::vector<int>(b.size() + 1));
    for (qsizetype i = a.size() - 1; i >= 0; --i) {
        for (qsizetype j = b.size() - 1; j >= 0; --j)
            common[i][j] =
                a[i] == b[j] ? common[i + 1][j + 1] + 1 : std::max(common[i + 1][j], common[i][j + 1]);
    }
    QByteArray lines;
    for (qsizetype i = 0, j = 0; i < a.size() || j < b.size();) {
        if (i < a.size() && j < b.size() && a[i] == b[j]) {
            ++i;
            ++j;
        } else if (j == b.size() || (i < a.size() && common[i + 1][j] >= common[i][j + 1])) {
            lines += '-' + a[i++] + '\n';
        } else {
            lines += '+' + b[j++] + '\n';
        }
    }
    return lines;
}

QStringList meaningOf(const Design &design)
{
    const NameIndex names(design);
    QStringList lines;
    for (const Resource *resource : design.resources()) {
        const QString prefix = resource->kind->key + '/' + names.fullName(resource->id) + ' ';
        for (const Field &field : resource->kind->fields) {
            if (field.has(FieldFlag::Kubernetes))
                continue;
            QStringList texts;
            const bool isAws = resource->kind->cloud == Kind::Cloud::Aws;
            const Value given = isAws ? capa::completeValue(design, *resource, field)
                                      : design.valueOrDefault(*resource, field);
            for (const Value &item : given.items()) {
                const Value value = field.itemValue(item);
                texts << (value.isLink() ? names.fullName(value.link()) : value.text());
                for (const auto &[key, entry] : value.entries().asKeyValueRange())
                    texts << key + '=' + entry.text();
            }
            if (!texts.isEmpty())
                lines << prefix + field.key + ": " + texts.join(',');
        }
    }
    lines.sort();
    return lines;
}

} // namespace netloom
