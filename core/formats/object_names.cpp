#include "core/formats/object_names.h"

#include "core/kinds/kinds.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QSet>

namespace netloom::formats {
namespace {

/// Lower-case letters, digits and single hyphens, around placeholders that stay as they are.
QString slugOf(const QString &name)
{
    static const QRegularExpression word(R"((\$\{(?:[^{}]|(?1))*\})|[A-Za-z0-9]+)");
    QString slug;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : word.globalMatch(name)) {
        if (!slug.isEmpty() && match.capturedStart() > end)
            slug += '-';
        slug += match.capturedLength(1) > 0 ? match.captured() : match.captured().toLower();
        end = match.capturedEnd();
    }
    return slug;
}

QString withHash(const QString &name, const QString &origin, qsizetype maxLength)
{
    const QByteArray hash =
        QCryptographicHash::hash(origin.toUtf8(), QCryptographicHash::Sha256).toHex().left(6);
    const QString stem = hasPlaceholder(name) ? name : slugOf(name.left(maxLength - hash.size() - 1));
    return stem + '-' + QString::fromLatin1(hash);
}

QString cloudPathOf(const Design &design, const Resource &resource)
{
    const Resource *parent = design.find(resource.parent());
    return (parent ? cloudPathOf(design, *parent) : resource.owner.text()) + '/' + resource.name().toLower();
}

} // namespace

QHash<ResourceId, QString> objectNamesOf(const Design &design)
{
    const QList<const Resource *> resources = design.resources();
    QHash<ResourceId, QString> names;
    QSet<std::pair<const Kind *, QString>> taken;
    for (const Resource *resource : resources) {
        if (const QString given = resource->value(keys::objectName).text(); !given.isEmpty()) {
            names.insert(resource->id, given);
            taken.insert({resource->kind, given});
        }
    }

    for (const Resource *resource : resources) {
        if (names.contains(resource->id))
            continue;
        QString name = slugOf(resource->name());
        if (name.isEmpty())
            name = resource->kind->suggestedName;

        // People type a cluster's name, so it stays short.
        QString prefix = names.value(resource->parent(), slugOf(resource->owner.text().section('/', -1)));
        if (resource->kind == &kinds::aksCluster() || name == prefix || name.startsWith(prefix + '-'))
            prefix.clear();
        if (!prefix.isEmpty())
            name = prefix + '-' + name;

        // Cluster API uses the names of clusters and machine pools as label values.
        const qsizetype maxLength = resource->kind->aso.group == kinds::aksCluster().aso.group ? 63 : 253;
        if ((name.size() > maxLength && !hasPlaceholder(name)) || taken.contains({resource->kind, name}))
            name = withHash(name, cloudPathOf(design, *resource), maxLength);
        names.insert(resource->id, name);
        taken.insert({resource->kind, name});
    }
    return names;
}

} // namespace netloom::formats
