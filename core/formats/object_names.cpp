#include "core/formats/object_names.h"

#include "core/kinds/kinds.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QSet>

namespace netloom::formats {
namespace {

const QString placeholderPattern = QStringLiteral(R"((\$\{(?:[^{}]|(?-1))*\}))");

/// Whether lower case alone makes it a Kubernetes name.
bool isNearlyObjectName(const QString &name)
{
    static const QRegularExpression placeholder(placeholderPattern);
    static const QRegularExpression words(R"(\A[A-Za-z0-9]+([-.][A-Za-z0-9]+)*\z)");
    return words.match(QString(name).replace(placeholder, "x")).hasMatch();
}

/// Lower-case letters and digits with single hyphens or dots between them, and placeholders.
QString slugOf(const QString &name)
{
    static const QRegularExpression word(placeholderPattern + "|[A-Za-z0-9]+");
    // Only clusterctl's own variable is sure to be in lower case already.
    static const QRegularExpression plainPlaceholder(R"(\A\$\{(?!CLUSTER_NAME\})(\w+)\}\z)");
    QString slug;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : word.globalMatch(name)) {
        if (!slug.isEmpty() && match.capturedStart() > end)
            slug += name.sliced(end, match.capturedStart() - end) == "." ? '.' : '-';
        slug += match.capturedLength(1) > 0 ? match.captured().replace(plainPlaceholder, R"(${\1,,})")
                                            : match.captured().toLower();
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
        // "a_b" has a suffix from the start, so that adding "a-b" later renames nothing.
        if (!isNearlyObjectName(resource->name()) || (name.size() > maxLength && !hasPlaceholder(name))
            || taken.contains({resource->kind, name}))
            name = withHash(name, cloudPathOf(design, *resource), maxLength);
        names.insert(resource->id, name);
        taken.insert({resource->kind, name});
    }
    return names;
}

} // namespace netloom::formats
