// What people say about a design: to each other, and to its checks.

#include "core/base/tr.h"
#include "core/kinds/common_fields.h"
#include "core/kinds/kinds.h"

namespace netloom::kinds {
namespace {

Field endField(const QString &key, const QString &label, const QString &help)
{
    QMultiMap<QString, QString> words;
    for (const Kind *kind : {&vnet(), &subnet(), &appliance(), &bastion(), &privateEndpoint(), &aksCluster(),
                             &nodePool(), &kubeadmCluster(), &machineGroup(), &externalRange(), &vpc(),
                             &awsSubnet(), &awsCluster(), &awsMachineGroup(), &awsBastion()})
        words.insert(kind->key, kind->key);
    for (const Kind *cluster : {&aksCluster(), &kubeadmCluster(), &awsCluster()}) {
        words.insert(podsWord, cluster->key);
        words.insert(apiServerWord, cluster->key);
    }
    words.insert(aksCluster().key, kubeadmCluster().key);
    words.insert(nodePool().key, machineGroup().key);
    words.insert(aksCluster().key, awsCluster().key);
    words.insert(nodePool().key, awsMachineGroup().key);
    words.insert(machineGroup().key, awsMachineGroup().key);
    words.insert(subnet().key, awsSubnet().key);
    words.insert(bastion().key, awsBastion().key);
    return {.key = key,
            .type = FieldType::End,
            .label = label,
            .help = help,
            .words = words,
            .flags = FieldFlag::Required};
}

} // namespace

const Kind &note()
{
    static const Kind kind{
        .key = "note",
        .collection = "notes",
        .layer = Kind::Layer::Context,
        .cloud = Kind::Cloud::None,
        //: A sticky note on the canvas.
        .label = Tr::tr("Sticky note"),
        .help = Tr::tr("A remark on the canvas, for those who read the design."),
        .suggestedName = "note",
        .fields = withDesignNameFields({
            {.key = keys::text,
             .label = Tr::tr("Text"),
             .help = Tr::tr("What the note says."),
             .flags = FieldFlag::Prose},
        }),
        .isAnnotation = true,
    };
    return kind;
}

const Kind &expectation()
{
    static const Kind kind{
        .key = "expectation",
        .collection = "expectations",
        .layer = Kind::Layer::Context,
        .cloud = Kind::Cloud::None,
        .label = Tr::tr("Expectation"),
        .help = Tr::tr("Traffic that must arrive, or must never arrive. Every check traces it."),
        .suggestedName = "expectation",
        .fields = withDesignNameFields({
            //: The start of a trace.
            endField(keys::from, Tr::tr("From"), Tr::tr("The end that opens the connection.")),
            {.key = keys::must,
             .type = FieldType::Choice,
             //: Followed by "reach" or "never-reach".
             .label = Tr::tr("Must"),
             .help = Tr::tr("Whether all of the traffic must arrive, or none of it may."),
             .defaultValue = mustReach,
             .choices = {mustReach, mustNeverReach}},
            //: The destination of a trace.
            endField(keys::to, Tr::tr("To"), Tr::tr("The end that it connects to.")),
            {.key = keys::protocol,
             .type = FieldType::Choice,
             .label = Tr::tr("Protocol"),
             .help = Tr::tr("The protocol of the traffic."),
             .defaultValue = "tcp",
             .choices = {"tcp", "udp", "icmp", "any"}},
            {.key = keys::ports,
             .type = FieldType::Ports,
             .shape = FieldShape::List,
             .label = Tr::tr("Ports"),
             .help = Tr::tr("Destination ports and ranges of them. If empty, every port.")},
            {.key = keys::description, .label = Tr::tr("Description"), .help = Tr::tr("Why it matters.")},
        }),
        .isAnnotation = true,
    };
    return kind;
}

} // namespace netloom::kinds
