#include "core/formats/capa/capa_parts.h"

#include "core/formats/aso_syntax.h"
#include "core/formats/capa/capa_references.h"
#include "core/formats/cluster_api.h"
#include "core/formats/parts/capi_versions.h"
#include "core/formats/tree_edits.h"
#include "core/kinds/kinds.h"

namespace netloom::capa {
namespace {

using formats::PartMaker;
using yaml::Node;

QList<Node> awsSkeletonOf(const Speller &speller, const Resource &resource)
{
    const bool isEks = speller.mainKind() == eksPart;
    if (resource.kind == &kinds::awsCluster())
        return formats::skeletonCalled(isEks ? QString("aws-eks-cluster") : QString("aws-cluster"));
    const QString head = Speller::headKindOf(resource);
    if (head == machinePart || head == formats::parts::machine)
        return formats::skeletonCalled("aws-machine");
    if (isControlPlane(resource))
        return formats::skeletonCalled("aws-control-plane");

    QList<Node> objects = formats::skeletonCalled("aws-machine-deployment");
    if (isEks) {
        const yaml::Path bootstrapKind = yaml::parsePath(u"spec.template.spec.bootstrap.configRef.kind");
        objects.first() = objects.first().withAt(bootstrapKind, objects.last()[formats::aso::kindKey]);
    }
    return objects;
}

/// What a sibling keeps, without what says where it runs. Missing if no sibling is a whole deployment.
Node partsOfSibling(const Design &design, const Resource &group, const QString &version)
{
    for (const ResourceId id : design.children(group.parent())) {
        const Resource &model = design[id];
        if (model.kept[formats::parts::machineDeployment].isMissing() || model.kept[templatePart].isMissing())
            continue;
        Node kept = model.kept;
        const auto inSpec = [](const QString &part, const QString &key) {
            return yaml::Path{part} + formats::parts::templateSpecPath + yaml::Path{key};
        };
        for (const QString &key :
             QStringList{"subnet", "failureDomain", "securityGroupOverrides", "additionalSecurityGroups"})
            kept = formats::without(kept, inSpec(templatePart, key));
        for (const formats::Binding &binding : bindingsOf(*model.kind, templatePart)) {
            const QString text = model.value(binding.key).text();
            if (!text.isEmpty()
                && (binding.key == keys::instanceType || binding.key == keys::instanceProfile))
                kept = kept.withAt(yaml::Path{templatePart} + binding.path, Node::string(text));
        }
        return kept.withAt(inSpec(formats::parts::machineDeployment, keys::version), Node::string(version))
            .withAt({formats::parts::machineDeployment, formats::aso::specKey, QStringLiteral("replicas")},
                    Node::bare(model.kind->field(keys::count)->defaultValue));
    }
    return {};
}

Node keptWithAllParts(const Speller &speller, const Resource &resource, const PartMaker &maker)
{
    const Resource &cluster = speller.cluster();
    const bool isCluster = resource.id == cluster.id;
    const QString typedVersion = cluster.value(keys::version).text();
    const QString version =
        typedVersion.isEmpty() ? QString("${KUBERNETES_VERSION}") : formats::capi::withV(typedVersion);
    const QString name = isCluster ? cluster.name() : headNameOf(speller.design(), resource);

    Node kept = resource.kept;
    if (!isCluster && !isControlPlane(resource) && kept.isEmpty()) {
        if (const Node copy = partsOfSibling(speller.design(), resource, version); !copy.isMissing())
            return maker.withOwnNames(copy, name);
    }
    QList<Node> skeleton =
        formats::capi::converted(awsSkeletonOf(speller, resource), maker.version())->objects;
    const QString head = isCluster ? QString() : Speller::headKindOf(resource);
    // Another provider's control plane needs no second one.
    if (isControlPlanePart(head))
        skeleton.first() = skeleton.first().with(formats::aso::kindKey, Node::string(head));
    // What was the head is about to be named by one.
    if (isMachinesPart(head))
        kept = kept.withAt(yaml::Path{head} + formats::aso::namePath, Node::string(name));
    return maker.completed(kept, skeleton,
                           {{"cluster", cluster.name()}, {"name", name}, {"version", version}},
                           speller.mainKind());
}

} // namespace

Design withAllParts(const Speller &speller, ResourceId id, const PartMaker &maker)
{
    Design design = speller.design();
    Resource resource = design[id];
    resource.kept = keptWithAllParts(speller, resource, maker);
    design.replace(resource);

    if (id != speller.cluster().id && maker.clashesWith(Speller(design, speller.cluster().id).partsOf(id))) {
        resource.kept = maker.withOwnNames(resource.kept, headNameOf(design, resource));
        design.replace(resource);
    }
    return design;
}

} // namespace netloom::capa
