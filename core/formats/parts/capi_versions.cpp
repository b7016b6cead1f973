#include "core/formats/parts/capi_versions.h"

#include "core/base/tr.h"
#include "core/formats/aso_syntax.h"
#include "core/formats/parts/capi_moves.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace netloom::formats::capi {
namespace {

using yaml::Node;

/// Reads Go's "1h30m". Missing if it is no such text.
Node secondsOf(const Node &duration)
{
    static const QRegularExpression whole(R"(\A(0|(\d+(\.\d+)?(ms|h|m|s))+)\z)");
    static const QRegularExpression term(R"(([\d.]+)(ms|h|m|s))");
    static const QHash<QString, double> units{{"h", 3600}, {"m", 60}, {"s", 1}, {"ms", 0.001}};
    if (!whole.match(duration.text()).hasMatch())
        return {};
    double seconds = 0;
    for (const QRegularExpressionMatch &match : term.globalMatch(duration.text()))
        seconds += match.captured(1).toDouble() * units[match.captured(2)];
    return Node::bare(QString::number(std::ceil(seconds), 'f', 0));
}

Node durationOf(const Node &seconds)
{
    const qint64 count = seconds.text().toLongLong();
    return Node::string(count > 0 && count % 60 == 0 ? QString::number(count / 60) + 'm'
                                                     : seconds.text() + 's');
}

Node argumentList(const Node &map)
{
    QList<Node> items;
    for (const yaml::Entry &entry : map.entries())
        items << Node().with("name", Node::string(entry.key)).with("value", entry.value);
    return map.isMap() ? Node::sequence(items) : Node();
}

/// Missing if a name is repeated.
Node argumentMap(const Node &list)
{
    Node map = Node::map();
    for (const Node &item : list.items())
        map = map.with(item[u"name"].text(), item[u"value"]);
    return list.isSequence() && map.entries().size() == list.items().size() ? map : Node();
}

/// v1beta2 refuses empty values, except where they mean something.
Node withoutBlanks(const Node &node)
{
    static const QStringList meaningful{"annotations", "dataSecretName", "labels",
                                        "matchLabels", "taints",         "value"};
    if (node.isSequence()) {
        QList<Node> items = node.items();
        for (Node &item : items)
            item = withoutBlanks(item);
        return node.withItems(items);
    }
    Node result = node;
    for (const yaml::Entry &entry : node.entries()) {
        const bool isMeaningful = meaningful.contains(entry.key);
        const Node value = isMeaningful ? entry.value : withoutBlanks(entry.value);
        const bool isBlank = isMeaningful ? value.isNull() || (value.isMap() && value.isEmpty())
                                          : value.isEmpty() || (value.isScalar() && value.text().isEmpty());
        result = result.with(entry.key, isBlank && entry.key != "selector" ? Node() : value);
    }
    return result;
}

class Converter
{
public:
    Converter(const QList<Node> &objects, CapiVersion version)
        : m_objects(objects)
        , m_version(version)
        , m_isRaising(version == CapiVersion::V1Beta2)
    {}

    Result<Conversion> run()
    {
        for (const Node &object : m_objects) {
            const Result<Node> result = convert(object);
            if (!result)
                return result.error();
            m_result.objects << *result;
        }
        return m_result;
    }

private:
    static QString labelOf(const Node &object) { return aso::kindOf(object) + '/' + aso::nameOf(object); }

    Result<Node> convert(const Node &object)
    {
        const QString kind = aso::kindOf(object);
        if (!isClusterApiObject(object) || aso::versionOf(object) == versionName(m_version))
            return object;
        std::optional<QList<Move>> moves = movesOf(kind);
        if (!moves || !object[aso::specKey][u"topology"].isEmpty()) {
            if (moves || kind == "ClusterClass" || kind == "KubeadmControlPlaneTemplate"
                || kind == "MachineSet")
                m_result.notes << Tr::tr("%1 stays in %2, as Netloom cannot convert it.")
                                      .arg(labelOf(object), aso::versionOf(object));
            return object;
        }
        Node result = object.with(aso::apiVersionKey,
                                  Node::string(aso::groupOf(object) + '/' + versionName(m_version)));
        if (versionOf(object) == m_version)
            return result;

        if (!m_isRaising)
            std::ranges::reverse(*moves);
        m_lost.clear();
        for (qsizetype index = 0; index < moves->size(); ++index) {
            // One field may become two, and then stays until the second has it.
            const bool isNeededAgain = std::ranges::any_of(moves->sliced(index + 1), [&](const Move &later) {
                return sourceOf(later) == sourceOf(moves->at(index));
            });
            const Result<Node> moved = withMove(result, moves->at(index), isNeededAgain);
            if (!moved)
                return moved;
            result = *moved;
        }
        if (!m_lost.isEmpty())
            m_result.notes << Tr::tr("Cluster API %1 has no place for these fields of %2: %3.")
                                  .arg(versionName(m_version), labelOf(object), m_lost.join(", "));
        return m_isRaising ? result.with(aso::specKey, withoutBlanks(result[aso::specKey])) : result;
    }

    const QString &sourceOf(const Move &move) const { return m_isRaising ? move.older : move.newer; }

    Result<Node> withMove(Node object, const Move &move, bool keepsSource)
    {
        const QString &source = sourceOf(move);
        const QString &target = m_isRaising ? move.newer : move.older;
        const qsizetype count =
            source.contains("[]") ? object.at(yaml::parsePath(source.section("[]", 0, 0))).items().size() : 1;
        for (qsizetype index = 0; index < count && !source.isEmpty(); ++index) {
            const auto pathOf = [&](QString text) {
                return yaml::parsePath(text.replace("[]", '[' + QString::number(index) + ']'));
            };
            const Node value = object.at(pathOf(source));
            if (value.isMissing())
                continue;
            if (!keepsSource && (source != target || value.isEmpty()))
                object = object.withAt(pathOf(source), {});
            if (value.isEmpty())
                continue;
            if (target.isEmpty()) {
                if (move.spelling != Move::Spelling::Redundant)
                    m_lost << source;
                continue;
            }
            const Node spelled = respelled(value, move.spelling);
            if (spelled.isMissing()) {
                return Error::refused(
                    Tr::tr(
                        "“%1” of %2 cannot be written in Cluster API %3. Change it, or export in the other version.")
                        .arg(source, labelOf(object), versionName(m_version)));
            }
            object = object.withAt(pathOf(target), spelled);
        }
        return object;
    }

    Node respelled(const Node &value, Move::Spelling spelling) const
    {
        if (spelling == Move::Spelling::Duration)
            return m_isRaising ? secondsOf(value) : durationOf(value);
        if (spelling == Move::Spelling::Arguments)
            return m_isRaising ? argumentList(value) : argumentMap(value);
        if (spelling != Move::Spelling::Reference)
            return value;
        const Node head = m_isRaising ? Node().with("apiGroup", Node::string(aso::groupOf(value)))
                                      : Node().with(aso::apiVersionKey, apiVersionFor(value));
        return head.with(aso::kindKey, value[aso::kindKey]).with("name", value[u"name"]);
    }

    /// Another provider's kinds have versions of their own.
    Node apiVersionFor(const Node &reference) const
    {
        const QString kind = aso::kindOf(reference);
        const auto found = std::ranges::find(m_objects, kind, aso::kindOf);
        return found != m_objects.end() && !movesOf(kind)
                   ? (*found)[aso::apiVersionKey]
                   : Node::string(reference[u"apiGroup"].text() + '/' + versionName(m_version));
    }

    const QList<Node> &m_objects;
    const CapiVersion m_version;
    const bool m_isRaising;
    QStringList m_lost; ///< Of the object in hand.
    Conversion m_result;
};

} // namespace

QString versionName(CapiVersion version)
{
    return version == CapiVersion::V1Beta2 ? QStringLiteral("v1beta2") : QStringLiteral("v1beta1");
}

CapiVersion versionOf(const Node &object)
{
    return aso::versionOf(object) == versionName(CapiVersion::V1Beta2) ? CapiVersion::V1Beta2
                                                                       : CapiVersion::V1Beta1;
}

bool isClusterApiObject(const Node &object)
{
    return aso::groupOf(object).endsWith("cluster.x-k8s.io");
}

Result<Conversion> converted(const QList<Node> &objects, CapiVersion version)
{
    return Converter(objects, version).run();
}

} // namespace netloom::formats::capi
