// The programs as a whole: how fast they start, and how their cost grows with the design.

#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/manifests.h"
#include "tests/benchmarks/program.h"
#include "tests/support/estate.h"

namespace netloom::benchmarks {
namespace {

const QString designStart =
    QStringLiteral("netloom: 1\nresourceGroups:\n  - name: big\n    location: westeurope\n");

QByteArray vnetOfSubnets(int count)
{
    QString text =
        designStart + "    vnets:\n      - name: vnet\n        addresses: [10.0.0.0/12]\n        subnets:\n";
    for (int index = 0; index < count; ++index) {
        text += QStringLiteral("          - {name: s%1, addresses: [10.%2.%3.0/24]}\n")
                    .arg(index)
                    .arg(index / 256)
                    .arg(index % 256);
    }
    return text.toUtf8();
}

QByteArray groupOfRules(int count)
{
    QString text = designStart + R"(    vnets:
      - name: vnet
        addresses: [10.0.0.0/16]
        subnets:
          - {name: nodes, addresses: [10.0.0.0/24], securityGroup: guard}
    securityGroups:
      - name: guard
        rules:
)";
    for (int index = 0; index < count; ++index) {
        text +=
            QStringLiteral(
                "          - {name: r%1, priority: %2, protocol: Tcp, source: 172.%3.%4.0/24, ports: %5}\n")
                .arg(index)
                .arg(100 + index)
                .arg(16 + index / 256)
                .arg(index % 256)
                .arg(8000 + index);
    }
    return text.toUtf8();
}

struct Shape
{
    QString name;
    QByteArray (*design)(int size);
    int size; ///< Measured against a tenth of it.
    QString editable;
    bool isManifests = false;

    Result<QByteArray> textOfSize(int count) const
    {
        return isManifests ? asManifests(design(count)) : design(count);
    }
};

QList<std::pair<QString, QStringList>> verbsFor(const Shape &shape)
{
    return {
        {"validate", {"netloom", "validate", "design.yaml"}},
        {"export", {"netloom", "export", "design.yaml", "--to", "aso"}},
        {"plan", {"netloom", "plan", "design.yaml", "--rehearse"}},
        {"layout and draw", {"netloom", "export", "design.yaml", "--to", "svg"}},
        {"edit and save",
         {"netloom", "set", "design.yaml", "--resource", shape.editable, "dnsServers=10.0.0.9"}},
    };
}

struct Growth
{
    Cost little;
    Cost large;
};

/// The mean costs of runs that take turns. The best of each would favour the short runs, which more often fit
/// between a shared machine's slow spells.
Result<Growth> growthOf(const Workbench &bench, const QStringList &command, const QByteArray &little,
                        const QByteArray &large)
{
    constexpr int rounds = 3;
    constexpr int smallRunsInRound = 4;
    Growth growth;
    for (int run = 0; run < rounds * (smallRunsInRound + 1); ++run) {
        const bool isLarge = run % (smallRunsInRound + 1) == smallRunsInRound / 2;
        if (const Status written = bench.write("design.yaml", isLarge ? large : little); !written)
            return written.error();
        const Result<Cost> cost = bench.run(command);
        if (!cost)
            return cost.error();
        Cost &mean = isLarge ? growth.large : growth.little;
        const int runs = isLarge ? rounds : rounds * smallRunsInRound;
        mean.cpuMilliseconds += cost->cpuMilliseconds / runs;
        mean.megabytes += cost->megabytes / runs;
    }
    return growth;
}

} // namespace

Figures measureScaling()
{
    constexpr double mostGrowth = 12;
    const Workbench bench;
    QList<Figure> figures;
    for (const Shape &shape : QList<Shape>{{"10,000 resources", estateOfSize, 10'000, "vnet/spoke1"},
                                           {"10,000 in manifests", estateOfSize, 10'000, "vnet/spoke1", true},
                                           {"3,000 subnets", vnetOfSubnets, 3000, "vnet/vnet"},
                                           {"1,000 rules", groupOfRules, 1000, "vnet/vnet"}}) {
        const Result<QByteArray> tenth = shape.textOfSize(shape.size / 10);
        const Result<QByteArray> whole = shape.textOfSize(shape.size);
        if (!tenth || !whole)
            return (tenth ? whole : tenth).error();
        for (const auto &verb : verbsFor(shape)) {
            const Result<Growth> growth = growthOf(bench, verb.second, *tenth, *whole);
            if (!growth)
                return growth.error();
            const auto &[little, large] = *growth;
            figures << Figure{shape.name + ", " + verb.first + ": CPU", large.cpuMilliseconds, "ms",
                              little.cpuMilliseconds, little.cpuMilliseconds * mostGrowth}
                    << Figure{"  memory", large.megabytes, "MB", little.megabytes,
                              little.megabytes * mostGrowth};
        }
    }
    return figures;
}

Figures measureStarting()
{
    constexpr int runs = 7;
    const Workbench bench;
    if (const Status written = bench.write("design.yaml", estateOfSize(1000)); !written)
        return written.error();
    QList<Cost> costs;
    for (const QStringList &command :
         QList<QStringList>{{"netloom", "export", "design.yaml", "--to", "aso", "-o", "manifests.yaml"},
                            {"netloom", "validate", "manifests.yaml"},
                            {"netloom", "validate", "design.yaml"},
                            {"netloom-gui", "design.yaml", "--screenshot", "window.png"},
                            {"/usr/bin/python3", "-c", "import yaml"},
                            {"/usr/bin/python3", "-c",
                             "import yaml; list(yaml.load_all(open('manifests.yaml'), yaml.CSafeLoader))"}}) {
        const Result<Cost> cost = bench.best(runs, command);
        if (!cost)
            return cost.error();
        costs << *cost;
    }
    const double loading = costs[5].cpuMilliseconds - costs[4].cpuMilliseconds;
    return QList<Figure>{
        {"validate, manifests of 1,000 resources: CPU", costs[1].cpuMilliseconds, "ms", loading, loading},
        {"  memory", costs[1].megabytes, "MB", costs[5].megabytes, 60},
        {"validate, the same as a design: CPU", costs[2].cpuMilliseconds, "ms", loading, loading},
        {"window, from launch to a saved picture of that", costs[3].wallMilliseconds, "ms", 210, 500},
    };
}

} // namespace netloom::benchmarks
