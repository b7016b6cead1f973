<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Netloom</name>
    <message>
        <source>(chosen)</source>
        <translation>（已选择）</translation>
    </message>
    <message>
        <source>(disabled)</source>
        <translation>（已禁用）</translation>
    </message>
    <message>
        <source>You have no subscription in this tenant. See “netloom account --list-tenants”.</source>
        <translation>你在此租户中没有订阅。请参阅“netloom account --list-tenants”。</translation>
    </message>
    <message>
        <source>Choose one of --list, --list-tenants and --subscription.</source>
        <translation>请从 --list、--list-tenants 和 --subscription 中选择一项。</translation>
    </message>
    <message>
        <source>You are not signed in. Run “netloom login”.</source>
        <translation>你尚未登录。请运行“netloom login”。</translation>
    </message>
    <message>
        <source>Shows who is signed in, and lists and chooses tenants and subscriptions.</source>
        <translation>显示当前登录者，并列出和选择租户与订阅。</translation>
    </message>
    <message>
        <source>Lists the tenant&apos;s subscriptions.</source>
        <translation>列出租户的订阅。</translation>
    </message>
    <message>
        <source>Lists your tenants.</source>
        <translation>列出你的租户。</translation>
    </message>
    <message>
        <source>Goes to another tenant. With --list, only looks at it.</source>
        <translation>切换到另一个租户。与 --list 同用时仅查看该租户。</translation>
    </message>
    <message>
        <source>Chooses the subscription to work in, by id or name.</source>
        <translation>按 ID 或名称选择要使用的订阅。</translation>
    </message>
    <message>
        <source>While AZURE_CLIENT_SECRET or AZURE_FEDERATED_TOKEN_FILE is set, other commands sign in with the AZURE_* variables instead.</source>
        <translation>只要设置了 AZURE_CLIENT_SECRET 或 AZURE_FEDERATED_TOKEN_FILE，其他命令就会改用 AZURE_* 变量登录。</translation>
    </message>
    <message>
        <source>Signed in as %1</source>
        <translation>已以 %1 的身份登录</translation>
    </message>
    <message>
        <source>Method: %1</source>
        <translation>方式：%1</translation>
    </message>
    <message>
        <source>Cloud: %1</source>
        <translation>云：%1</translation>
    </message>
    <message>
        <source>Tenant: %1</source>
        <translation>租户：%1</translation>
    </message>
    <message>
        <source>Subscription: none chosen. See “netloom account --list”.</source>
        <translation>订阅：未选择。请参阅“netloom account --list”。</translation>
    </message>
    <message>
        <source>Subscription: %1 (%2)</source>
        <translation>订阅：%1（%2）</translation>
    </message>
    <message>
        <source>Secret: in the keychain</source>
        <translation>机密：保存在密钥链中</translation>
    </message>
    <message>
        <source>Secret: not kept</source>
        <translation>机密：未保存</translation>
    </message>
    <message>
        <source>Apply this plan?</source>
        <translation>是否应用此计划？</translation>
    </message>
    <message>
        <source>Nothing was applied. Add --yes to apply without being asked.</source>
        <translation>未应用任何更改。添加 --yes 可不经询问直接应用。</translation>
    </message>
    <message>
        <source>Nothing was applied. The plan deletes or replaces resources, so --yes also needs --allow-delete.</source>
        <translation>未应用任何更改。该计划会删除或替换资源，因此除 --yes 外还需要 --allow-delete。</translation>
    </message>
    <message numerus="yes">
        <source>Rehearsed %n change(s). This was a simulation: nothing in Azure has changed.</source>
        <translation>
            <numerusform>已演练 %n 项更改。这只是模拟：Azure 中没有任何变化。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Applied %n change(s).</source>
        <translation>
            <numerusform>已应用 %n 项更改。</numerusform>
        </translation>
    </message>
    <message>
        <source>Plans, asks once, and then makes Azure match the design.</source>
        <translation>生成计划，询问一次，然后使 Azure 与设计保持一致。</translation>
    </message>
    <message>
        <source>Does not ask.</source>
        <translation>不询问。</translation>
    </message>
    <message>
        <source>With --yes, accepts a plan that deletes or replaces.</source>
        <translation>与 --yes 同用时，接受包含删除或替换操作的计划。</translation>
    </message>
    <message>
        <source>This command needs --%1.</source>
        <translation>此命令需要 --%1。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, and not “%3”.</source>
        <translation>--%1 只接受 %2 之一，不接受“%3”。</translation>
    </message>
    <message>
        <source>%1 [y/N]</source>
        <translation>%1 [y/N]</translation>
    </message>
    <message>
        <source>--record takes a file called NAME%1.</source>
        <translation>--record 需要名为 NAME%1 的文件。</translation>
    </message>
    <message>
        <source>Standard input has no file to keep the record beside. Name one with --record NAME%1.</source>
        <translation>标准输入没有对应的文件，记录无处存放。请用 --record NAME%1 指定一个文件。</translation>
    </message>
    <message>
        <source>These were applied separately, and each has a record of its own: %1. Keep them apart, or choose a record with --record.</source>
        <translation>以下各项是分别应用的，各有自己的记录：%1。请分开处理，或用 --record 选择一个记录。</translation>
    </message>
    <message>
        <source>Uses the rehearsal subscription, a simulation that needs no account.</source>
        <translation>使用演练订阅，这是无需帐户的模拟环境。</translation>
    </message>
    <message>
        <source>The Azure subscription.</source>
        <translation>Azure 订阅。</translation>
    </message>
    <message>
        <source>--rehearse goes with neither --cloud nor --endpoint.</source>
        <translation>--rehearse 不能与 --cloud 或 --endpoint 同用。</translation>
    </message>
    <message>
        <source>Tells deployments of one design to one subscription apart.</source>
        <translation>区分同一设计在同一订阅中的多个部署。</translation>
    </message>
    <message>
        <source>The record of what was applied, if not the one beside the first file.</source>
        <translation>已应用内容的记录；默认使用第一个文件旁的记录。</translation>
    </message>
    <message>
        <source>Accepts a new value for a variable, even if that deletes or replaces resources. May be repeated.</source>
        <translation>接受变量的新值，即使这会删除或替换资源。可重复指定。</translation>
    </message>
    <message>
        <source>Takes over a resource that exists already, with what the design draws inside it. May be repeated. “all” takes over every one.</source>
        <translation>接管已存在的资源，以及设计在其中绘制的内容。可重复指定。“all”表示全部接管。</translation>
    </message>
    <message numerus="yes">
        <source>The design has %n error(s), so nothing was planned.</source>
        <translation>
            <numerusform>设计有 %n 个错误，因此未生成计划。</numerusform>
        </translation>
    </message>
    <message>
        <source>To take Azure&apos;s values into the design: %1</source>
        <translation>要将 Azure 中的值采纳到设计中：%1</translation>
    </message>
    <message>
        <source>The plan cannot be applied. Nothing was written.</source>
        <translation>无法应用该计划。未写入任何内容。</translation>
    </message>
    <message>
        <source>Azure has changed since that plan was made, so nothing was written.</source>
        <translation>生成该计划后 Azure 已发生变化，因此未写入任何内容。</translation>
    </message>
    <message>
        <source>Azure keeps changing. Try again when whoever is changing it has finished.</source>
        <translation>Azure 仍在不断变化。请等对方更改完毕后重试。</translation>
    </message>
    <message>
        <source>Going by the record alone.</source>
        <translation>仅以记录为准。</translation>
    </message>
    <message>
        <source>This cannot be undone. Type “%1” to destroy it:</source>
        <translation>此操作无法撤消。请键入“%1”以销毁：</translation>
    </message>
    <message>
        <source>Nothing was destroyed. Add --yes to destroy without being asked.</source>
        <translation>未销毁任何资源。添加 --yes 可不经询问直接销毁。</translation>
    </message>
    <message numerus="yes">
        <source>Destroyed %n resource(s). This was a simulation: nothing in Azure has changed.</source>
        <translation>
            <numerusform>已销毁 %n 个资源。这只是模拟：Azure 中没有任何变化。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Destroyed %n resource(s).</source>
        <translation>
            <numerusform>已销毁 %n 个资源。</numerusform>
        </translation>
    </message>
    <message>
        <source>Deletes what this design created, and releases what it adopted.</source>
        <translation>删除此设计创建的资源，并交还其接管的资源。</translation>
    </message>
    <message>
        <source>Does not ask for the design&apos;s name.</source>
        <translation>不要求输入设计名称。</translation>
    </message>
    <message>
        <source>The file exists already. Add --force to replace it.</source>
        <translation>文件已存在。添加 --force 可替换它。</translation>
    </message>
    <message numerus="yes">
        <source>Drew %n resource(s) of the rehearsal subscription, a simulation.</source>
        <translation>
            <numerusform>已绘制演练订阅（模拟环境）中的 %n 个资源。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drew %n resource(s).</source>
        <translation>
            <numerusform>已绘制 %n 个资源。</numerusform>
        </translation>
    </message>
    <message>
        <source>To take them over, apply the design with “--adopt all”.</source>
        <translation>要接管它们，请使用“--adopt all”应用该设计。</translation>
    </message>
    <message>
        <source>Draws what resource groups in Azure hold, as a design.</source>
        <translation>将 Azure 资源组中的内容绘制为设计。</translation>
    </message>
    <message>
        <source>A group to draw. May be repeated, or followed by more names.</source>
        <translation>要绘制的资源组。可重复指定，也可在其后列出更多名称。</translation>
    </message>
    <message>
        <source>Draws resources as the design&apos;s own, and not as existing.</source>
        <translation>将资源绘制为设计自有的资源，而非现有资源。</translation>
    </message>
    <message>
        <source>The design file to write.</source>
        <translation>要写入的设计文件。</translation>
    </message>
    <message>
        <source>Replaces a file that exists.</source>
        <translation>替换已存在的文件。</translation>
    </message>
    <message>
        <source>--subscription takes the id of a subscription, and not its name.</source>
        <translation>--subscription 需要订阅的 ID，而非其名称。</translation>
    </message>
    <message>
        <source>--scale is for --to png.</source>
        <translation>--scale 仅适用于 --to png。</translation>
    </message>
    <message>
        <source>--theme is for pictures: svg, png and pdf.</source>
        <translation>--theme 仅适用于图片：svg、png 和 pdf。</translation>
    </message>
    <message>
        <source>%1 Add --force to export it anyway.</source>
        <translation>%1添加 --force 可强制导出。</translation>
    </message>
    <message>
        <source>Writes ASO objects, a clusterctl template, a picture, a report or the address plan.</source>
        <translation>写出 ASO 对象、clusterctl 模板、图片、报告或地址规划。</translation>
    </message>
    <message>
        <source>What to write: %1.</source>
        <translation>要写出的内容：%1。</translation>
    </message>
    <message>
        <source>The cluster to write, if the design has several.</source>
        <translation>设计包含多个群集时，指定要写出的群集。</translation>
    </message>
    <message>
        <source>“create”, or “existing” to only refer to the network. The default is “existing” once the design has been applied.</source>
        <translation>取“create”，或取“existing”表示仅引用网络。设计应用之后，默认值为“existing”。</translation>
    </message>
    <message>
        <source>A template&apos;s Cluster API version: “v1beta2”, or “v1beta1” for releases before 1.11.</source>
        <translation>模板的 Cluster API 版本：“v1beta2”；1.11 之前的版本用“v1beta1”。</translation>
    </message>
    <message>
        <source>The subscription of the network that is referred to.</source>
        <translation>所引用网络所在的订阅。</translation>
    </message>
    <message>
        <source>Fills in the variables that the network uses, where they have values.</source>
        <translation>填入网络所用的、已有值的变量。</translation>
    </message>
    <message>
        <source>Exports a design that has errors.</source>
        <translation>导出存在错误的设计。</translation>
    </message>
    <message>
        <source>A picture&apos;s colours: “light”, which is the default, or “dark”.</source>
        <translation>图片的配色：“light”（默认）或“dark”。</translation>
    </message>
    <message>
        <source>A PNG&apos;s pixels for each of the canvas&apos;s. The default is 2.</source>
        <translation>每个画布像素对应的 PNG 像素数。默认值为 2。</translation>
    </message>
    <message>
        <source>The file to write, instead of standard output.</source>
        <translation>要写入的文件，用于代替标准输出。</translation>
    </message>
    <message>
        <source>There is no rule “%1”.</source>
        <translation>不存在规则“%1”。</translation>
    </message>
    <message>
        <source>There is no rule “%1”. Did you mean “%2”?</source>
        <translation>不存在规则“%1”。是否是指“%2”？</translation>
    </message>
    <message numerus="yes">
        <source>Would make %n fix(es), leaving %1.</source>
        <translation>
            <numerusform>将进行 %n 项修复，剩余 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n fix(es), leaving %1.</source>
        <translation>
            <numerusform>已进行 %n 项修复，剩余 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more fix(es) would renumber, reroute or replace something. Add --all or --rule ID for that.</source>
        <translation>
            <numerusform>另有 %n 项修复会重新编址、更改路由或替换资源。如需执行，请添加 --all 或 --rule ID。</numerusform>
        </translation>
    </message>
    <message>
        <source>Makes, in place, the fixes that need no choice.</source>
        <translation>就地执行无需做出选择的修复。</translation>
    </message>
    <message>
        <source>Makes only this rule&apos;s fixes, disruptive or not. May be repeated.</source>
        <translation>仅执行此规则的修复，无论是否会造成中断。可重复指定。</translation>
    </message>
    <message>
        <source>Also makes the fixes that renumber, reroute or replace something.</source>
        <translation>同时执行会重新编址、更改路由或替换资源的修复。</translation>
    </message>
    <message>
        <source>Lists the fixes and changes nothing.</source>
        <translation>列出修复，但不做任何更改。</translation>
    </message>
    <message>
        <source>The file holds more than an import. Add --force to replace it.</source>
        <translation>该文件包含导入结果以外的内容。添加 --force 可替换它。</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n resource(s).</source>
        <translation>
            <numerusform>已导入 %n 个资源。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n other object(s) that Netloom does not model.</source>
        <translation>
            <numerusform>另保留了 %n 个 Netloom 未建模的对象。</numerusform>
        </translation>
    </message>
    <message>
        <source>Turns manifests into a design file.</source>
        <translation>将清单转换为设计文件。</translation>
    </message>
    <message>
        <source>Replaces a file that holds more than an import.</source>
        <translation>替换包含导入结果以外内容的文件。</translation>
    </message>
    <message>
        <source>--var takes NAME=VALUE, and not “%1”.</source>
        <translation>--var 需要 NAME=VALUE 形式，不接受“%1”。</translation>
    </message>
    <message>
        <source>Gives a variable a value. May be repeated.</source>
        <translation>为变量赋值。可重复指定。</translation>
    </message>
    <message>
        <source>Reads variables from lines of NAME=VALUE.</source>
        <translation>从 NAME=VALUE 形式的各行读取变量。</translation>
    </message>
    <message>
        <source>Name a design file, or manifests and their folders, or “-” for standard input.</source>
        <translation>请指定设计文件，或清单及其文件夹，或用“-”表示标准输入。</translation>
    </message>
    <message>
        <source>Standard input cannot be edited together with files.</source>
        <translation>标准输入不能与文件一起编辑。</translation>
    </message>
    <message>
        <source>The output would replace this input. Choose another file.</source>
        <translation>输出将覆盖此输入。请选择其他文件。</translation>
    </message>
    <message>
        <source>Choose one of --azure-cli, --browser, --device-code and --service-principal.</source>
        <translation>请从 --azure-cli、--browser、--device-code 和 --service-principal 中选择一项。</translation>
    </message>
    <message>
        <source>--azure-cli takes no --client-id.</source>
        <translation>--azure-cli 不接受 --client-id。</translation>
    </message>
    <message>
        <source>Give the id of your app registration with --client-id. Without one, run “az login” and then “netloom login --azure-cli”.</source>
        <translation>请用 --client-id 提供应用注册的 ID。如果没有，请先运行“az login”，再运行“netloom login --azure-cli”。</translation>
    </message>
    <message>
        <source>Enter the client secret:</source>
        <translation>请输入客户端密码：</translation>
    </message>
    <message>
        <source>No subscription was chosen: %1</source>
        <translation>未选择订阅：%1</translation>
    </message>
    <message>
        <source>Uses the sign-in of the Azure CLI. This is the default at first.</source>
        <translation>使用 Azure CLI 的登录。这是初始的默认方式。</translation>
    </message>
    <message>
        <source>Signs in with this computer&apos;s browser.</source>
        <translation>使用此计算机的浏览器登录。</translation>
    </message>
    <message>
        <source>Signs in with a code that you enter on any device.</source>
        <translation>通过在任意设备上输入代码登录。</translation>
    </message>
    <message>
        <source>Signs in as an application. Its secret comes from AZURE_CLIENT_SECRET or standard input.</source>
        <translation>以应用程序身份登录。其密码取自 AZURE_CLIENT_SECRET 或标准输入。</translation>
    </message>
    <message>
        <source>The id of your app registration.</source>
        <translation>你的应用注册的 ID。</translation>
    </message>
    <message>
        <source>The tenant&apos;s id or domain name.</source>
        <translation>租户的 ID 或域名。</translation>
    </message>
    <message>
        <source>The subscription to work in, by id or name.</source>
        <translation>要使用的订阅，按 ID 或名称指定。</translation>
    </message>
    <message>
        <source>Signs in to Azure.</source>
        <translation>登录 Azure。</translation>
    </message>
    <message>
        <source>You were not signed in.</source>
        <translation>你此前并未登录。</translation>
    </message>
    <message>
        <source>Signed out. The Azure CLI stays signed in until “az logout”.</source>
        <translation>已注销。在运行“az logout”之前，Azure CLI 仍保持登录。</translation>
    </message>
    <message>
        <source>Signed out.</source>
        <translation>已注销。</translation>
    </message>
    <message>
        <source>Signs out, and removes the secret from the keychain.</source>
        <translation>注销，并从密钥链中移除机密。</translation>
    </message>
    <message>
        <source>Usage: netloom COMMAND [OPTION...] [FILE...]

Designs, checks, exports and applies the networks under Kubernetes clusters.
FILE is one design file, or manifests: files, folders, or “-” for standard input.

</source>
        <translation>用法：netloom COMMAND [OPTION...] [FILE...]

设计、检查、导出和应用 Kubernetes 群集的底层网络。
FILE 是一个设计文件，或者是清单：文件、文件夹，或表示标准输入的“-”。

</translation>
    </message>
    <message>
        <source>“netloom COMMAND --help” lists a command&apos;s options. “netloom-gui” opens the window.</source>
        <translation>“netloom COMMAND --help”列出命令的选项。“netloom-gui”打开窗口。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>%1 See “netloom %2 --help”.</source>
        <translation>%1请参阅“netloom %2 --help”。</translation>
    </message>
    <message>
        <source>Usage: netloom %1 [OPTION...] %2</source>
        <translation>用法：netloom %1 [OPTION...] %2</translation>
    </message>
    <message>
        <source>“netloom %1” takes no file.</source>
        <translation>“netloom %1”不接受文件。</translation>
    </message>
    <message>
        <source>There is no command “%1”. See “netloom --help”.</source>
        <translation>不存在命令“%1”。请参阅“netloom --help”。</translation>
    </message>
    <message>
        <source>There is no command “%1”. Did you mean “%2”?</source>
        <translation>不存在命令“%1”。是否是指“%2”？</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>Name one starter. “netloom new --list” lists them.</source>
        <translation>请指定一个入门模板。“netloom new --list”可列出全部模板。</translation>
    </message>
    <message>
        <source>Writes a starter design.</source>
        <translation>根据入门模板写出设计。</translation>
    </message>
    <message>
        <source>The most nodes that the cluster will have. The subnets are sized for them.</source>
        <translation>群集的最大节点数。子网大小据此确定。</translation>
    </message>
    <message>
        <source>Lists the starters.</source>
        <translation>列出入门模板。</translation>
    </message>
    <message>
        <source>Pictures are drawn by netloom-gui, which is not in %1. Install it there.</source>
        <translation>图片由 netloom-gui 绘制，但 %1 中没有该程序。请将其安装到该位置。</translation>
    </message>
    <message>
        <source>The picture was not drawn: %1.</source>
        <translation>未能绘制图片：%1。</translation>
    </message>
    <message>
        <source>Shows what apply would change.</source>
        <translation>显示 apply 将做出的更改。</translation>
    </message>
    <message>
        <source>Exits with 3 if there are changes.</source>
        <translation>如有更改，则以退出代码 3 退出。</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <extracomment>%1 is a name or a list of names.</extracomment>
        <translation>
            <numerusform>%1 及另外 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>[%1/%2] Working, %3: %4</source>
        <translation>[%1/%2] 正在处理，%3：%4</translation>
    </message>
    <message>
        <source>The rehearsal subscription is empty again.</source>
        <translation>演练订阅已清空。</translation>
    </message>
    <message>
        <source>--port takes a number up to 65535, and not “%1”.</source>
        <translation>--port 需要不超过 65535 的数字，不接受“%1”。</translation>
    </message>
    <message>
        <source>This is a simulation of Azure Resource Manager. Stop it with Ctrl+C.</source>
        <translation>这是 Azure 资源管理器的模拟。按 Ctrl+C 可停止。</translation>
    </message>
    <message>
        <source>Serves the rehearsal subscription on 127.0.0.1 and prints its URL.</source>
        <translation>在 127.0.0.1 上提供演练订阅服务，并输出其 URL。</translation>
    </message>
    <message>
        <source>The port. By default, any that is free.</source>
        <translation>端口。默认使用任一空闲端口。</translation>
    </message>
    <message>
        <source>Empties the rehearsal subscription instead.</source>
        <translation>改为清空演练订阅。</translation>
    </message>
    <message>
        <source>Saved, with %1. See “netloom validate”.</source>
        <translation>已保存，有 %1。请参阅“netloom validate”。</translation>
    </message>
    <message>
        <source>Adds a spreadsheet&apos;s taken ranges to a design, as in use elsewhere.</source>
        <translation>将电子表格中已占用的范围作为别处占用的范围添加到设计中。</translation>
    </message>
    <message>
        <source>The spreadsheet, saved as CSV.</source>
        <translation>保存为 CSV 的电子表格。</translation>
    </message>
    <message>
        <source>Give at least one KEY=VALUE.</source>
        <translation>请至少提供一个 KEY=VALUE。</translation>
    </message>
    <message>
        <source>%1 is only referred to here, so it has no fields to set.</source>
        <translation>%1 在此处仅被引用，因此没有可设置的字段。</translation>
    </message>
    <message>
        <source>Raised the apiVersion of %1 from %2 to %3, which “%4” needs.</source>
        <translation>已将 %1 的 apiVersion 从 %2 提升到 %3，因为“%4”需要该版本。</translation>
    </message>
    <message>
        <source>Edits a resource in place. Lists take commas, and “KEY=” unsets.</source>
        <translation>就地编辑资源。列表用逗号分隔，“KEY=”表示取消设置。</translation>
    </message>
    <message>
        <source>The resource, such as subnet/nodes or subnet/spoke/nodes.</source>
        <translation>资源，例如 subnet/nodes 或 subnet/spoke/nodes。</translation>
    </message>
    <message>
        <source>To sign in, open %1 and enter the code %2</source>
        <translation>要登录，请打开 %1 并输入代码 %2</translation>
    </message>
    <message>
        <source>Sign in with your browser. If it does not open, go to:
%1</source>
        <translation>请使用浏览器登录。如果浏览器未打开，请访问：
%1</translation>
    </message>
    <message>
        <source>No keychain took the secret of this sign-in, so it stays in memory and is gone when this command ends. The reason: %1</source>
        <translation>此次登录的机密未能存入密钥链，因此只保留在内存中，命令结束后即丢失。原因：%1</translation>
    </message>
    <message>
        <source>The Azure cloud: %1.</source>
        <translation>Azure 云：%1。</translation>
    </message>
    <message>
        <source>The address of Azure Resource Manager. Plain HTTP is for loopback only.</source>
        <translation>Azure 资源管理器的地址。明文 HTTP 仅限用于环回地址。</translation>
    </message>
    <message>
        <source>Drift is taken into files, so this cannot read standard input.</source>
        <translation>配置偏移要写入文件，因此无法读取标准输入。</translation>
    </message>
    <message numerus="yes">
        <source>Would take %n value(s) from Azure.</source>
        <translation>
            <numerusform>将从 Azure 采纳 %n 个值。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n value(s) from Azure.</source>
        <translation>
            <numerusform>已从 Azure 采纳 %n 个值。</numerusform>
        </translation>
    </message>
    <message>
        <source>Edits the design, in place, to say what Azure has where they differ.</source>
        <translation>就地编辑设计，在与 Azure 不一致之处采用 Azure 的值。</translation>
    </message>
    <message>
        <source>Takes the differences of this resource alone.</source>
        <translation>仅采纳此资源的差异。</translation>
    </message>
    <message>
        <source>Lists the values and changes nothing.</source>
        <translation>列出这些值，但不做任何更改。</translation>
    </message>
    <message>
        <source>Saved as expectation “%1”.</source>
        <translation>已保存为预期“%1”。</translation>
    </message>
    <message>
        <source>--matrix is about every pair of subnets, so it takes no --from, --to or --save.</source>
        <translation>--matrix 针对每一对子网，因此不接受 --from、--to 或 --save。</translation>
    </message>
    <message>
        <source>--save needs a design file, and not standard input.</source>
        <translation>--save 需要设计文件，不能使用标准输入。</translation>
    </message>
    <message>
        <source>Says whether one end reaches another, and what decides it.</source>
        <translation>说明一端能否到达另一端，以及决定因素。</translation>
    </message>
    <message>
        <source>The end that connects: KIND/NAME, pods/CLUSTER, apiServer/CLUSTER, service/TAG, an address, a range or internet.</source>
        <translation>发起连接的一端：KIND/NAME、pods/CLUSTER、apiServer/CLUSTER、service/TAG、地址、范围或 internet。</translation>
    </message>
    <message>
        <source>The end that it connects to.</source>
        <translation>要连接到的一端。</translation>
    </message>
    <message>
        <source>A port, a range such as 8000-8080, several between commas, or * for all.</source>
        <translation>一个端口、一个范围（如 8000-8080）、以逗号分隔的多项，或表示全部的 *。</translation>
    </message>
    <message>
        <source>tcp, udp, icmp or any. The default is tcp.</source>
        <translation>tcp、udp、icmp 或 any。默认值为 tcp。</translation>
    </message>
    <message>
        <source>Also saves the trace in the design as an expectation: reach or never-reach.</source>
        <translation>同时将跟踪作为预期保存到设计中：reach 或 never-reach。</translation>
    </message>
    <message>
        <source>The name of that expectation.</source>
        <translation>该预期的名称。</translation>
    </message>
    <message>
        <source>Shows instead which subnets reach which.</source>
        <translation>改为显示各子网之间的可达性。</translation>
    </message>
    <message>
        <source>Not checked, as Netloom does not model them: %1.</source>
        <translation>以下内容未检查，因为 Netloom 未对其建模：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n resource(s).</source>
        <translation>
            <numerusform>%n 个资源中有 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more finding(s) are waived.</source>
        <translation>
            <numerusform>另有 %n 项检查结果已豁免。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no display to open the window on. “netloom” and “--screenshot” need none.</source>
        <translation>没有可用于打开窗口的显示器。“netloom”和“--screenshot”不需要显示器。</translation>
    </message>
    <message>
        <source>Opens the Netloom window, or saves a picture of it and exits.</source>
        <translation>打开 Netloom 窗口，或保存窗口截图后退出。</translation>
    </message>
    <message>
        <source>One design file, or manifests and their folders.</source>
        <translation>一个设计文件，或清单及其文件夹。</translation>
    </message>
    <message>
        <source>Saves a picture of the window and exits. Needs no display.</source>
        <translation>保存窗口截图后退出。不需要显示器。</translation>
    </message>
    <message>
        <source>Overrides the desktop&apos;s theme.</source>
        <translation>替代桌面的主题。</translation>
    </message>
    <message>
        <source>Overrides the desktop&apos;s language.</source>
        <translation>替代桌面的语言。</translation>
    </message>
    <message>
        <source>Selects a resource.</source>
        <translation>选择一个资源。</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>%1 See “netloom-gui --help”.</source>
        <translation>%1请参阅“netloom-gui --help”。</translation>
    </message>
    <message>
        <source>--screenshot takes the name of a file.</source>
        <translation>--screenshot 需要一个文件名。</translation>
    </message>
    <message>
        <source>--theme takes light or dark, and not “%1”.</source>
        <translation>--theme 只接受 light 或 dark，不接受“%1”。</translation>
    </message>
    <message>
        <source>--scale takes a number from %1 to %2, and not “%3”.</source>
        <translation>--scale 只接受 %1 到 %2 之间的数字，不接受“%3”。</translation>
    </message>
    <message>
        <source>%1 See “netloom export --help”.</source>
        <translation>%1请参阅“netloom export --help”。</translation>
    </message>
    <message>
        <source>The browser did not come back. If it showed an error, check that the app registration has the redirect URI http://localhost.</source>
        <translation>浏览器没有返回。如果浏览器显示了错误，请检查应用注册是否具有重定向 URI http://localhost。</translation>
    </message>
    <message>
        <source>The code expired before it was entered. Sign in again.</source>
        <translation>代码在输入之前已过期。请重新登录。</translation>
    </message>
    <message>
        <source>The sign-in was declined.</source>
        <translation>登录已被拒绝。</translation>
    </message>
    <message>
        <source>The answer holds no device code, or no secure page to enter it on.</source>
        <translation>响应中没有设备代码，或没有用于输入代码的安全页面。</translation>
    </message>
    <message>
        <source>NETLOOM_KEYCHAIN is “off”.</source>
        <translation>NETLOOM_KEYCHAIN 为“off”。</translation>
    </message>
    <message>
        <source>The keychain did not answer. It may be locked.</source>
        <translation>密钥链没有响应，可能已锁定。</translation>
    </message>
    <message>
        <source>the Azure CLI&apos;s user</source>
        <translation>Azure CLI 的用户</translation>
    </message>
    <message>
        <source>the application %1</source>
        <translation>应用程序 %1</translation>
    </message>
    <message>
        <source>a user of the application %1</source>
        <translation>应用程序 %1 的用户</translation>
    </message>
    <message>
        <source>This way to sign in needs the client id of an app registration.</source>
        <translation>此登录方式需要应用注册的客户端 ID。</translation>
    </message>
    <message>
        <source>To sign in as an application, name its tenant.</source>
        <translation>要以应用程序身份登录，请指定其租户。</translation>
    </message>
    <message>
        <source>“%1” is not the id of a tenant, client or subscription.</source>
        <translation>“%1”不是租户、客户端或订阅的 ID。</translation>
    </message>
    <message>
        <source>A newer Netloom made this sign-in. Use that, or sign in again.</source>
        <translation>此登录由较新版本的 Netloom 创建。请使用该版本，或重新登录。</translation>
    </message>
    <message>
        <source>The record of your sign-in is damaged. Sign in again.</source>
        <translation>你的登录记录已损坏。请重新登录。</translation>
    </message>
    <message>
        <source>Signing in failed: %1</source>
        <translation>登录失败：%1</translation>
    </message>
    <message>
        <source>%1 has addresses that Azure reserves.</source>
        <translation>%1 包含 Azure 保留的地址。</translation>
    </message>
    <message>
        <source>%1 has addresses that AKS reserves.</source>
        <translation>%1 包含 AKS 保留的地址。</translation>
    </message>
    <message>
        <source>%1 overlaps %2 of %3.</source>
        <translation>%1 与 %3 的 %2 重叠。</translation>
    </message>
    <message>
        <source>“%1” is not KIND/NAME. The kinds are: %2.</source>
        <translation>“%1”不是 KIND/NAME 形式。可用的类型有：%2。</translation>
    </message>
    <message>
        <source>“%1” could be any of: %2.</source>
        <translation>“%1”可能是以下任意一项：%2。</translation>
    </message>
    <message>
        <source>There is no “%1”. Did you mean “%2”?</source>
        <translation>不存在“%1”。是否是指“%2”？</translation>
    </message>
    <message>
        <source>There is no “%1”.</source>
        <translation>不存在“%1”。</translation>
    </message>
    <message>
        <source>Signing in as the application %1 failed: %2</source>
        <translation>以应用程序 %1 的身份登录失败：%2</translation>
    </message>
    <message>
        <source>The answer of %1 holds no token.</source>
        <translation>%1 的响应中没有令牌。</translation>
    </message>
    <message>
        <source>The reply is not JSON, so it did not come from Azure Resource Manager.</source>
        <translation>响应不是 JSON，因此并非来自 Azure 资源管理器。</translation>
    </message>
    <message>
        <source>The reply points to %1, which is not %2. Netloom does not follow it there.</source>
        <translation>响应指向 %1，而不是 %2。Netloom 不会访问该地址。</translation>
    </message>
    <message>
        <source>A page of the list is missing.</source>
        <translation>列表缺少一页。</translation>
    </message>
    <message>
        <source>The pages of the list lead in a circle.</source>
        <translation>列表的分页形成了循环。</translation>
    </message>
    <message>
        <source>There is no cloud named &quot;%1&quot;. Choose one of: %2.</source>
        <translation>不存在名为“%1”的云。请选择以下之一：%2。</translation>
    </message>
    <message>
        <source>An endpoint must not hold a user name or password.</source>
        <translation>终结点不得包含用户名或密码。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an endpoint such as https://management.azure.com.</source>
        <translation>“%1”不是形如 https://management.azure.com 的终结点。</translation>
    </message>
    <message>
        <source>The endpoint %1 must use HTTPS. Plain HTTP is accepted for loopback addresses only.</source>
        <translation>终结点 %1 必须使用 HTTPS。只有环回地址可以使用明文 HTTP。</translation>
    </message>
    <message>
        <source>The client secret is wrong. Use the secret&apos;s value, and not its id.</source>
        <translation>客户端密码不正确。请使用密码的值，而不是其 ID。</translation>
    </message>
    <message>
        <source>The client secret has expired. Make a new one under the app registration&apos;s “Certificates &amp; secrets”.</source>
        <translation>客户端密码已过期。请在应用注册的“证书和密码”下新建一个。</translation>
    </message>
    <message>
        <source>The tenant has no application with this client id. Check the client id, the tenant and the cloud.</source>
        <translation>租户中没有具有此客户端 ID 的应用程序。请检查客户端 ID、租户和云。</translation>
    </message>
    <message>
        <source>The assertion was not accepted. Check the application&apos;s federated credential, and the file that AZURE_FEDERATED_TOKEN_FILE names.</source>
        <translation>断言未被接受。请检查应用程序的联合凭据，以及 AZURE_FEDERATED_TOKEN_FILE 指定的文件。</translation>
    </message>
    <message>
        <source>There is no such tenant in this cloud. Give its id or one of its domain names.</source>
        <translation>此云中不存在该租户。请提供其 ID 或其某个域名。</translation>
    </message>
    <message>
        <source>The application is registered for one tenant only, so name that tenant.</source>
        <translation>该应用程序仅为单个租户注册，请指定该租户。</translation>
    </message>
    <message>
        <source>Add http://localhost to the app registration as a redirect URI, under “Mobile and desktop applications”.</source>
        <translation>请在应用注册的“移动和桌面应用程序”下，将 http://localhost 添加为重定向 URI。</translation>
    </message>
    <message>
        <source>This tenant requires multi-factor authentication. Sign in again, naming the tenant.</source>
        <translation>此租户要求多重身份验证。请指定该租户并重新登录。</translation>
    </message>
    <message>
        <source>Set up multi-factor authentication for your account, and then sign in again.</source>
        <translation>请为帐户设置多重身份验证，然后重新登录。</translation>
    </message>
    <message>
        <source>The sign-in has expired, as it was not used for a long time. Sign in again.</source>
        <translation>登录因长时间未使用而过期。请重新登录。</translation>
    </message>
    <message>
        <source>The application lacks consent for “user_impersonation” on Azure Service Management. Give it in a browser sign-in, or ask an administrator to.</source>
        <translation>应用程序尚未获得 Azure Service Management 的“user_impersonation”许可。请在浏览器登录时授予许可，或请管理员授予。</translation>
    </message>
    <message>
        <source>A Conditional Access policy blocks this sign-in. Try the browser on a managed device, or ask an administrator.</source>
        <translation>条件访问策略阻止了此次登录。请尝试在受管理设备上使用浏览器登录，或联系管理员。</translation>
    </message>
    <message>
        <source>Turn on “Allow public client flows” under the app registration&apos;s “Authentication”.</source>
        <translation>请在应用注册的“身份验证”下启用“允许公共客户端流”。</translation>
    </message>
    <message>
        <source>Azure could not be reached: %1</source>
        <translation>无法连接到 Azure：%1</translation>
    </message>
    <message>
        <source>Azure answered with HTTP status %1 and gave no reason.</source>
        <translation>Azure 返回了 HTTP 状态 %1，但未说明原因。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 (request id %2)</source>
        <translation>%1（请求 ID %2）</translation>
    </message>
    <message>
        <source>%1 (%2, request id %3)</source>
        <translation>%1（%2，请求 ID %3）</translation>
    </message>
    <message>
        <source>No reply came in time.</source>
        <translation>未及时收到响应。</translation>
    </message>
    <message>
        <source>The operation ended as &quot;%1&quot;, and Azure gave no reason.</source>
        <translation>操作以“%1”状态结束，Azure 未说明原因。</translation>
    </message>
    <message>
        <source>Azure accepted the change, but its outcome is unknown: %1</source>
        <translation>Azure 已接受更改，但结果未知：%1</translation>
    </message>
    <message numerus="yes">
        <source>Azure has not finished after %n minute(s). It may still do so.</source>
        <translation>
            <numerusform>已过去 %n 分钟，Azure 仍未完成。该操作之后仍可能完成。</numerusform>
        </translation>
    </message>
    <message>
        <source>AZURE_AUTHORITY_HOST must be an HTTPS address. Plain HTTP is accepted for loopback addresses only.</source>
        <translation>AZURE_AUTHORITY_HOST 必须是 HTTPS 地址。只有环回地址可以使用明文 HTTP。</translation>
    </message>
    <message>
        <source>%1 is not one of Azure&apos;s clouds, so it is not sent your token. If you trust it, sign in with “netloom login --endpoint”.</source>
        <translation>%1 不是 Azure 的云，因此不会向其发送你的令牌。如果你信任它，请使用“netloom login --endpoint”登录。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of a tenant or subscription.</source>
        <translation>“%1”不是租户或订阅的 ID。</translation>
    </message>
    <message>
        <source>To sign in as an application, also set %1.</source>
        <translation>要以应用程序身份登录，还需设置 %1。</translation>
    </message>
    <message>
        <source>Cannot read the file: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB.</source>
        <translation>文件大于 %1 MB。</translation>
    </message>
    <message>
        <source>Cannot write the file: %1</source>
        <translation>无法写入文件：%1</translation>
    </message>
    <message>
        <source>,</source>
        <comment>between groups of three digits</comment>
        <translation>,</translation>
    </message>
    <message>
        <source>It is for a bastion that names no public IP, and goes when that goes.</source>
        <translation>它供未指定公共 IP 的堡垒主机使用，并随该堡垒主机一同删除。</translation>
    </message>
    <message>
        <source>A public IP is billed by the hour.</source>
        <translation>公共 IP 按小时计费。</translation>
    </message>
    <message>
        <source>Each address of a prefix is billed by the hour.</source>
        <translation>前缀中的每个地址均按小时计费。</translation>
    </message>
    <message>
        <source>A NAT gateway is billed by the hour, and for its traffic.</source>
        <translation>NAT 网关按小时和流量计费。</translation>
    </message>
    <message>
        <source>A bastion is billed by the hour, whether it is used or not.</source>
        <translation>堡垒主机无论是否使用，均按小时计费。</translation>
    </message>
    <message>
        <source>A private endpoint is billed by the hour, and for its traffic.</source>
        <translation>专用终结点按小时和流量计费。</translation>
    </message>
    <message>
        <source>What AKS makes for a cluster, such as its load balancer, is billed by the hour.</source>
        <translation>AKS 为群集创建的资源（如负载均衡器）按小时计费。</translation>
    </message>
    <message>
        <source>Each node is billed by the hour.</source>
        <translation>每个节点均按小时计费。</translation>
    </message>
    <message>
        <source>Its address goes back to Azure, and cannot be had again.</source>
        <translation>其地址将归还 Azure，无法再次获得。</translation>
    </message>
    <message>
        <source>Its addresses go back to Azure, and cannot be had again.</source>
        <translation>其各个地址将归还 Azure，无法再次获得。</translation>
    </message>
    <message>
        <source>Its workloads are lost, with the disks and addresses in its node resource group.</source>
        <translation>其工作负载将丢失，节点资源组中的磁盘和地址也将一并丢失。</translation>
    </message>
    <message>
        <source>The pods on its nodes are stopped.</source>
        <translation>其节点上的 Pod 将停止。</translation>
    </message>
    <message>
        <source>Traffic between the two networks stops.</source>
        <translation>两个网络之间的流量将中断。</translation>
    </message>
    <message>
        <source>Connections that leave through it are dropped.</source>
        <translation>经由它出站的连接将断开。</translation>
    </message>
    <message>
        <source>Open sessions end.</source>
        <translation>已打开的会话将结束。</translation>
    </message>
    <message>
        <source>Connections to its private address are dropped.</source>
        <translation>到其专用地址的连接将断开。</translation>
    </message>
    <message>
        <source>The network stops resolving the zone&apos;s names.</source>
        <translation>该网络将不再解析此区域中的名称。</translation>
    </message>
    <message>
        <source>The endpoint&apos;s names stop resolving to it.</source>
        <translation>该终结点的名称将不再解析到它。</translation>
    </message>
    <message>
        <source>Every role that anyone gave this identity is lost.</source>
        <translation>任何人授予此标识的所有角色都将丢失。</translation>
    </message>
    <message>
        <source>The identity loses this role.</source>
        <translation>该标识将失去此角色。</translation>
    </message>
    <message>
        <source>Machines use the new DNS servers only after a restart or a new lease.</source>
        <translation>计算机在重启或续订租约后才会使用新的 DNS 服务器。</translation>
    </message>
    <message>
        <source>The subnet&apos;s traffic is rerouted at once.</source>
        <translation>子网的流量将立即改变路由。</translation>
    </message>
    <message>
        <source>Other rules decide about the subnet&apos;s new connections at once.</source>
        <translation>子网的新连接将立即改由其他规则决定。</translation>
    </message>
    <message>
        <source>The subnet reaches the internet from another address, or not at all.</source>
        <translation>子网将通过其他地址访问 Internet，或完全无法访问。</translation>
    </message>
    <message>
        <source>Open connections to the services that change are dropped.</source>
        <translation>与所更改服务之间已建立的连接将断开。</translation>
    </message>
    <message>
        <source>What may cross the peering changes at once.</source>
        <translation>允许通过对等互连的流量将立即改变。</translation>
    </message>
    <message>
        <source>The routes that its subnets learn from gateways change at once.</source>
        <translation>其子网从网关获知的路由将立即改变。</translation>
    </message>
    <message>
        <source>Traffic leaves from other addresses, which others may have to allow.</source>
        <translation>流量将从其他地址出站，对方可能需要放行这些地址。</translation>
    </message>
    <message>
        <source>A bastion&apos;s SKU cannot be lowered again in place.</source>
        <translation>堡垒主机的 SKU 无法再就地降级。</translation>
    </message>
    <message>
        <source>The hourly price changes.</source>
        <translation>每小时价格将改变。</translation>
    </message>
    <message>
        <source>API Server VNet Integration cannot be turned off again.</source>
        <translation>API 服务器 VNet 集成启用后无法再关闭。</translation>
    </message>
    <message>
        <source>You must stop and start the cluster right afterwards. Its nodes are reimaged, and the API server&apos;s address changes.</source>
        <translation>之后必须立即停止并启动群集。其节点将重置映像，API 服务器的地址也会改变。</translation>
    </message>
    <message>
        <source>A cluster cannot go back from overlay or from Cilium.</source>
        <translation>群集改用覆盖网络或 Cilium 后无法还原。</translation>
    </message>
    <message>
        <source>Every node is reimaged.</source>
        <translation>所有节点都将重置映像。</translation>
    </message>
    <message>
        <source>Outbound connections are dropped, and then leave from other addresses.</source>
        <translation>出站连接将断开，之后改从其他地址出站。</translation>
    </message>
    <message>
        <source>Who can reach the API server changes.</source>
        <translation>可访问 API 服务器的来源将改变。</translation>
    </message>
    <message>
        <source>Kubernetes cannot be downgraded again.</source>
        <translation>Kubernetes 无法再降级。</translation>
    </message>
    <message>
        <source>Its nodes are drained and reimaged in turn.</source>
        <translation>其节点将依次排空并重置映像。</translation>
    </message>
    <message>
        <source>The table is in use, so traffic is rerouted at once.</source>
        <translation>该路由表正在使用，因此流量将立即改变路由。</translation>
    </message>
    <message>
        <source>The security group is in use, so this decides about new connections at once.</source>
        <translation>该安全组正在使用，因此这将立即对新连接生效。</translation>
    </message>
    <message>
        <source>It is taken from another deployment, which will no longer manage it.</source>
        <translation>它将从另一个部署转入，该部署将不再管理它。</translation>
    </message>
    <message>
        <source>%1 manages the group %2, and deletes it with all that it holds.</source>
        <translation>%1 管理着资源组 %2，并会将其连同其中所有内容一起删除。</translation>
    </message>
    <message>
        <source>This half of the peering is in %1, which is someone else&apos;s. It is written because the design draws it as its own.</source>
        <translation>对等互连的这一侧位于他人的 %1 中。由于设计将其绘制为自有资源，因此会写入。</translation>
    </message>
    <message>
        <source>It is written into %1, which is someone else&apos;s.</source>
        <translation>它将写入他人的 %1 中。</translation>
    </message>
    <message>
        <source>It has no tag to show that it is adopted, so whoever created it can still delete it.</source>
        <translation>它没有表明已被接管的标记，因此其创建者仍可能删除它。</translation>
    </message>
    <message>
        <source>The pods on the nodes that go are stopped.</source>
        <translation>被移除节点上的 Pod 将停止。</translation>
    </message>
    <message>
        <source>It is out of service for part of the apply.</source>
        <translation>在应用过程中，它会有一段时间不可用。</translation>
    </message>
    <message>
        <source>%1 would have to be replaced, but %2 cannot do without it meanwhile. Give the new one another name.</source>
        <translation>%1 必须替换，但在此期间 %2 离不开它。请为新资源另取名称。</translation>
    </message>
    <message>
        <source>%1 overlaps %2, which has %3 in Azure.</source>
        <translation>%1 与 %2 重叠，后者在 Azure 中的范围为 %3。</translation>
    </message>
    <message>
        <source>%1 has the destination that %2 has in Azure.</source>
        <translation>%1 的目标与 %2 在 Azure 中的目标相同。</translation>
    </message>
    <message>
        <source>%1 has the priority that %2 has in Azure.</source>
        <translation>%1 的优先级与 %2 在 Azure 中的优先级相同。</translation>
    </message>
    <message>
        <source>%1 has %2, which is outside the address space that %3 has in Azure.</source>
        <translation>%1 的范围为 %2，不在 %3 于 Azure 中的地址空间内。</translation>
    </message>
    <message>
        <source>%1 holds %2. Azure seldom lets a subnet that is in use change its range.</source>
        <translation>%1 中有 %2。Azure 通常不允许更改正在使用的子网的范围。</translation>
    </message>
    <message>
        <source>%1 joins %2 and %3, whose address spaces overlap in Azure.</source>
        <translation>%1 连接 %2 和 %3，但二者在 Azure 中的地址空间重叠。</translation>
    </message>
    <message>
        <source>%1 leads to %2, which overlaps %3, a peer that %4 has already.</source>
        <translation>%1 通向 %2，而后者与 %4 已有的对等网络 %3 重叠。</translation>
    </message>
    <message>
        <source>%1 can never connect: %2 overlaps %3, a peer that %4 has already.</source>
        <translation>%1 永远无法连接：%2 与 %4 已有的对等网络 %3 重叠。</translation>
    </message>
    <message>
        <source>%1 would give up %2, which %3 has in Azure.</source>
        <translation>%1 将放弃 %2，而 %3 在 Azure 中正使用该范围。</translation>
    </message>
    <message>
        <source>%1 would overlap %2, which is its peer or shares a peer with it.</source>
        <translation>%1 将与 %2 重叠，二者互为对等网络或有共同的对等网络。</translation>
    </message>
    <message>
        <source>The variable %1 is not set, and %2 needs it.</source>
        <translation>变量 %1 未设置，而 %2 需要它。</translation>
    </message>
    <message>
        <source>%1 has imported fields that Netloom does not model and will not send: %2.</source>
        <translation>%1 含有 Netloom 未建模且不会发送的导入字段：%2。</translation>
    </message>
    <message>
        <source>The tag %1 of %2 will not be sent, because it says who owns the resource.</source>
        <translation>不会发送 %2 的标记 %1，因为该标记用于表明资源的所有者。</translation>
    </message>
    <message>
        <source>The tags of %1 (additionalTags) will not be put on its network. Give those resources tags of their own.</source>
        <translation>%1 的标记（additionalTags）不会添加到其网络上。请为这些资源单独设置标记。</translation>
    </message>
    <message>
        <source>%1 has an extendedLocation, which an apply cannot send, so the network would be made outside the edge zone. Export the design instead.</source>
        <translation>%1 具有 extendedLocation，而应用操作无法发送该字段，网络将被创建在边缘区域之外。请改为导出设计。</translation>
    </message>
    <message>
        <source>The design puts %1 in subscription %2, but subscription %3 was chosen.</source>
        <translation>设计将 %1 放在订阅 %2 中，但所选订阅为 %3。</translation>
    </message>
    <message>
        <source>%1 is in another subscription: %2.</source>
        <translation>%1 位于另一个订阅中：%2。</translation>
    </message>
    <message>
        <source>Whether %1 exists was not checked, because its id is not known.</source>
        <translation>未检查 %1 是否存在，因为其 ID 未知。</translation>
    </message>
    <message>
        <source>An apply leaves these to clusterctl. Export a template to create: %1.</source>
        <translation>应用操作将这些资源留给 clusterctl 处理。请导出模板以创建：%1。</translation>
    </message>
    <message>
        <source>%1 refers to “%2”, which is not in the design.</source>
        <translation>%1 引用了“%2”，但它不在设计中。</translation>
    </message>
    <message>
        <source>%1 names “%2”, which Azure does not know by that name. Give its ARM id in “%3”, or export the design.</source>
        <translation>%1 指定了“%2”，但 Azure 无法通过该名称识别它。请在“%3”中提供其 ARM ID，或导出设计。</translation>
    </message>
    <message>
        <source>The value of “%1” in %2 cannot be sent to Azure.</source>
        <translation>%2 中“%1”的值无法发送到 Azure。</translation>
    </message>
    <message>
        <source>%1 cannot be applied, because what holds it is not in the design.</source>
        <translation>无法应用 %1，因为其所属资源不在设计中。</translation>
    </message>
    <message>
        <source>%1 has no valid id: %2</source>
        <translation>%1 没有有效的 ID：%2</translation>
    </message>
    <message>
        <source>%1 must apply to a resource of the design, or to an ARM id in a subscription.</source>
        <translation>%1 必须作用于设计中的资源，或订阅中的某个 ARM ID。</translation>
    </message>
    <message>
        <source>%1 has no identity.</source>
        <translation>%1 没有标识。</translation>
    </message>
    <message>
        <source>Netloom does not know the role “%1” of %2 by name. Give the id of its definition.</source>
        <translation>Netloom 无法按名称识别 %2 的角色“%1”。请提供其角色定义的 ID。</translation>
    </message>
    <message>
        <source>Its identity is a new one.</source>
        <translation>其标识是新建的。</translation>
    </message>
    <message>
        <source>%1 is not created, because someone has given the identity that role already.</source>
        <translation>不会创建 %1，因为已有人向该标识授予了此角色。</translation>
    </message>
    <message>
        <source>%1 has %2 in Azure, so the design was checked against the wrong addresses.</source>
        <translation>%1 在 Azure 中的范围为 %2，因此检查设计时所依据的地址有误。</translation>
    </message>
    <message>
        <source>%1 cannot be deleted, because of the lock “%2” on %3.</source>
        <translation>由于 %3 上有锁“%2”，无法删除 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be written, because of the read-only lock “%2” on %3.</source>
        <translation>由于 %3 上有只读锁“%2”，无法写入 %1。</translation>
    </message>
    <message>
        <source>The provider %1, which %2 needs, is still being registered.</source>
        <translation>%2 所需的提供程序 %1 仍在注册中。</translation>
    </message>
    <message>
        <source>The provider %1, which %2 needs, is not registered. Run: az provider register --namespace %1 --subscription %3</source>
        <translation>%2 所需的提供程序 %1 未注册。请运行：az provider register --namespace %1 --subscription %3</translation>
    </message>
    <message>
        <source>Whether %1 exists was not checked, because this account may not read it.</source>
        <translation>未检查 %1 是否存在，因为此帐户无权读取它。</translation>
    </message>
    <message>
        <source>The design takes %1 to exist, but there is no %2.</source>
        <translation>设计假定 %1 已存在，但找不到 %2。</translation>
    </message>
    <message>
        <source>Management locks were not checked, because they could not be read.</source>
        <translation>未检查管理锁，因为无法读取它们。</translation>
    </message>
    <message>
        <source>%1 holds the interfaces of %2, and would lose %3. Delete what runs there first: it may be a cluster.</source>
        <translation>%1 中有 %2 的网络接口，且将失去 %3。请先删除其中运行的内容：那可能是一个群集。</translation>
    </message>
    <message>
        <source>%1 cannot be adopted, because an apply does not write it.</source>
        <translation>无法接管 %1，因为应用操作不会写入它。</translation>
    </message>
    <message>
        <source>Both halves of a peering must be made anew, and %1 is.</source>
        <translation>对等互连的两侧必须同时重建，而 %1 将被重建。</translation>
    </message>
    <message>
        <source>%1 is disconnected, because its other half was deleted.</source>
        <translation>%1 已断开连接，因为其另一侧已被删除。</translation>
    </message>
    <message>
        <source>It takes up the new address space of the remote network.</source>
        <translation>它将同步远程网络的新地址空间。</translation>
    </message>
    <message>
        <source>%1 carries no traffic until the owner of %2 adds the other half, which the design does not draw as its own.</source>
        <translation>在 %2 的所有者添加另一侧之前，%1 不会传输流量；设计未将另一侧绘制为自有资源。</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Created %1</source>
        <translation>已创建 %1</translation>
    </message>
    <message>
        <source>Creating %1</source>
        <translation>正在创建 %1</translation>
    </message>
    <message>
        <source>Prepared %1</source>
        <translation>已准备 %1</translation>
    </message>
    <message>
        <source>Preparing %1</source>
        <translation>正在准备 %1</translation>
    </message>
    <message>
        <source>Updated %1</source>
        <translation>已更新 %1</translation>
    </message>
    <message>
        <source>Updating %1</source>
        <translation>正在更新 %1</translation>
    </message>
    <message>
        <source>Released %1</source>
        <translation>已交还 %1</translation>
    </message>
    <message>
        <source>Releasing %1</source>
        <translation>正在交还 %1</translation>
    </message>
    <message>
        <source>Deleted %1</source>
        <translation>已删除 %1</translation>
    </message>
    <message>
        <source>Deleting %1</source>
        <translation>正在删除 %1</translation>
    </message>
    <message>
        <source>Will try %1 again: %2</source>
        <translation>将重试 %1：%2</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 失败：%2</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>已跳过 %1：%2</translation>
    </message>
    <message>
        <source>Stopped waiting for %1</source>
        <translation>已停止等待 %1</translation>
    </message>
    <message>
        <source>Changed outside Netloom, and left as it is. Take it into the design:</source>
        <translation>已在 Netloom 之外更改，并保持原样。可将其采纳到设计中：</translation>
    </message>
    <message>
        <source>%1: %2 in Azure, %3 in the design</source>
        <translation>%1：Azure 中为 %2，设计中为 %3</translation>
    </message>
    <message>
        <source>Deployment “%1” in the rehearsal subscription, a simulation. Nothing reaches Azure.</source>
        <translation>演练订阅（模拟环境）中的部署“%1”。不会向 Azure 发送任何内容。</translation>
    </message>
    <message>
        <source>Deployment “%1” in subscription %2 at %3.</source>
        <translation>%3 上订阅 %2 中的部署“%1”。</translation>
    </message>
    <message>
        <source>Deployment “%1” in subscription “%2” (%3) at %4.</source>
        <translation>%4 上订阅“%2”（%3）中的部署“%1”。</translation>
    </message>
    <message>
        <source>Nothing to destroy.</source>
        <translation>没有要销毁的资源。</translation>
    </message>
    <message>
        <source>No changes. The subscription matches the design.</source>
        <translation>没有更改。订阅与设计一致。</translation>
    </message>
    <message>
        <source>%1 to delete, %2 to release.</source>
        <translation>将删除 %1 个，交还 %2 个。</translation>
    </message>
    <message>
        <source>%1 to create, %2 to update, %3 to replace, %4 to delete.</source>
        <translation>将创建 %1 个，更新 %2 个，替换 %3 个，删除 %4 个。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>%1: %2 -&gt; %3 (forces replacement)</source>
        <translation>%1：%2 -&gt; %3（强制替换）</translation>
    </message>
    <message>
        <source>%1: %2 -&gt; %3</source>
        <translation>%1：%2 -&gt; %3</translation>
    </message>
    <message>
        <source>The design has %1 twice.</source>
        <translation>%1 在设计中出现了两次。</translation>
    </message>
    <message>
        <source>%1 is managed by %2, which would undo any change. It cannot be adopted: change it through %2, or mark it as existing.</source>
        <translation>%1 由 %2 管理，任何更改都会被其还原，因此无法接管：请通过 %2 更改它，或将其标为现有资源。</translation>
    </message>
    <message>
        <source>%1 exists already, and belongs to another deployment.</source>
        <translation>%1 已存在，且属于另一个部署。</translation>
    </message>
    <message>
        <source>%1 exists already, and this design did not create it.</source>
        <translation>%1 已存在，且不是此设计创建的。</translation>
    </message>
    <message>
        <source>The record says that this design created %1, but the ownership tag of %2 is gone. If it is still the same resource, putting the tag %3=%4 back restores ownership.</source>
        <translation>记录显示 %1 由此设计创建，但 %2 的所有权标记已丢失。如果它仍是同一资源，重新添加标记 %3=%4 即可恢复所有权。</translation>
    </message>
    <message>
        <source>It is adopted: Netloom will keep it as designed, and never delete it.</source>
        <translation>它将被接管：Netloom 会使其与设计保持一致，且绝不会删除它。</translation>
    </message>
    <message>
        <source>Its last operation did not succeed, so it is written again.</source>
        <translation>其上一次操作未成功，因此将重新写入。</translation>
    </message>
    <message>
        <source>Azure is deleting %1. Plan again when it has gone.</source>
        <translation>Azure 正在删除 %1。请在删除完成后重新生成计划。</translation>
    </message>
    <message>
        <source>Azure is still working on %1.</source>
        <translation>Azure 仍在处理 %1。</translation>
    </message>
    <message>
        <source>%1 is left alone, because this deployment&apos;s tag is gone.</source>
        <translation>%1 将保持不变，因为此部署的标记已丢失。</translation>
    </message>
    <message>
        <source>It is released: it stays in Azure, and is no longer this design&apos;s.</source>
        <translation>它将被交还：仍保留在 Azure 中，但不再属于此设计。</translation>
    </message>
    <message>
        <source>Rename what exists already, mark it as existing, or take it over with: %1</source>
        <translation>请重命名已存在的资源、将其标为现有资源，或用以下方式接管：%1</translation>
    </message>
    <message>
        <source>a few seconds left</source>
        <translation>还剩几秒</translation>
    </message>
    <message numerus="yes">
        <source>about %n second(s) left</source>
        <translation>
            <numerusform>约剩 %n 秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s) left</source>
        <translation>
            <numerusform>约剩 %n 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>It should take less than a minute.</source>
        <translation>预计用时不到一分钟。</translation>
    </message>
    <message numerus="yes">
        <source>It should take about %n minute(s).</source>
        <translation>
            <numerusform>预计用时约 %n 分钟。</numerusform>
        </translation>
    </message>
    <message>
        <source>A deployment in the record lacks its id or its resources.</source>
        <translation>记录中的某个部署缺少 ID 或资源。</translation>
    </message>
    <message>
        <source>The record lists “%1”, which is not the id of a resource that Netloom knows.</source>
        <translation>记录中列有“%1”，但它不是 Netloom 可识别的资源 ID。</translation>
    </message>
    <message>
        <source>The record of what was applied is damaged: %1.</source>
        <translation>已应用内容的记录已损坏：%1。</translation>
    </message>
    <message>
        <source>The record was written by a newer version of Netloom.</source>
        <translation>该记录由较新版本的 Netloom 写入。</translation>
    </message>
    <message>
        <source>The file is not a record of what Netloom applied.</source>
        <translation>该文件不是 Netloom 已应用内容的记录。</translation>
    </message>
    <message>
        <source>It trades places with another, so one of them must be deleted first.</source>
        <translation>它要与另一个资源互换位置，因此必须先删除其中一个。</translation>
    </message>
    <message>
        <source>It is part of %1, which is replaced.</source>
        <translation>它是 %1 的一部分，而后者将被替换。</translation>
    </message>
    <message>
        <source>It depends on %1, which is replaced.</source>
        <translation>它依赖于 %1，而后者将被替换。</translation>
    </message>
    <message>
        <source>DNS records that the design did not make</source>
        <translation>并非由设计创建的 DNS 记录</translation>
    </message>
    <message>
        <source>%1 stays, because it holds or serves %2.</source>
        <translation>%1 将保留，因为它包含或服务于 %2。</translation>
    </message>
    <message>
        <source>%1 is no longer in the design, but stays, because it holds or serves %2.</source>
        <translation>%1 已不在设计中，但仍将保留，因为它包含或服务于 %2。</translation>
    </message>
    <message>
        <source>%1 holds the interfaces of %2. Delete that first: a cluster may be running there.</source>
        <translation>%1 中有 %2 的网络接口。请先将其删除：那里可能有群集在运行。</translation>
    </message>
    <message>
        <source>%1 would have to be replaced, but it was adopted, and Netloom deletes only what it created.</source>
        <translation>%1 必须替换，但它是接管而来的，而 Netloom 只删除自己创建的资源。</translation>
    </message>
    <message>
        <source>%1 would have to be replaced, but a cluster cannot be without a system pool. Give the new pool another name.</source>
        <translation>%1 必须替换，但群集不能没有系统节点池。请为新节点池另取名称。</translation>
    </message>
    <message>
        <source>%1 would have to be replaced, but it holds or serves %2, which Netloom may not delete.</source>
        <translation>%1 必须替换，但它包含或服务于 %2，而 Netloom 不得删除后者。</translation>
    </message>
    <message>
        <source>It is without %1 until that has been made anew.</source>
        <translation>在 %1 重建完成之前，它将暂时缺少该资源。</translation>
    </message>
    <message>
        <source>Cannot remove the rehearsal subscription&apos;s folder.</source>
        <translation>无法移除演练订阅的文件夹。</translation>
    </message>
    <message>
        <source>If you mean another deployment, name it with --deployment. If you mean this one, add: %1</source>
        <translation>如果指的是另一个部署，请用 --deployment 指定。如果指的就是此部署，请添加：%1</translation>
    </message>
    <message>
        <source>Deployment “%1” was applied with %2 set to “%3”, and now it is “%4”.</source>
        <translation>应用部署“%1”时 %2 的值为“%3”，而现在为“%4”。</translation>
    </message>
    <message>
        <source>This would destroy what the earlier values created.</source>
        <translation>这将销毁使用先前的值创建的资源。</translation>
    </message>
    <message>
        <source>Applying that would delete what the earlier values created.</source>
        <translation>应用后将删除使用先前的值创建的资源。</translation>
    </message>
    <message>
        <source>Deployment “%1” was applied without %2, and now it is “%3”.</source>
        <translation>应用部署“%1”时未设置 %2，而现在其值为“%3”。</translation>
    </message>
    <message>
        <source>This would delete %1, which it created then.</source>
        <translation>这将删除当时创建的 %1。</translation>
    </message>
    <message>
        <source>“%1” of %2 was not taken, because it is not clear which “%3” Azure has there.</source>
        <translation>未采纳 %2 的“%1”，因为无法确定 Azure 在该处使用的是哪个“%3”。</translation>
    </message>
    <message>
        <source>“%1” of %2 was not taken, because it holds a placeholder. Change the variable instead.</source>
        <translation>未采纳 %2 的“%1”，因为其中含有占位符。请改为更改变量。</translation>
    </message>
    <message>
        <source>Not drawn, as this account may not read it: %1</source>
        <translation>未绘制，因为此帐户无权读取：%1</translation>
    </message>
    <message>
        <source>Not drawn, as Netloom does not model %1: %2.</source>
        <translation>未绘制，因为 Netloom 未对 %1 建模：%2。</translation>
    </message>
    <message>
        <source>Not drawn, as Kubernetes keeps it in %1: %2.</source>
        <translation>未绘制，因为它由 Kubernetes 在 %1 中维护：%2。</translation>
    </message>
    <message>
        <source>Drawn as existing, as %1 manages it: %2.</source>
        <translation>已绘制为现有资源，因为它由 %1 管理：%2。</translation>
    </message>
    <message>
        <source>A Netloom design has applied this already, and would lose it to an adoption: %1.</source>
        <translation>以下资源已由某个 Netloom 设计应用，接管后该设计将失去它：%1。</translation>
    </message>
    <message>
        <source>Manifests have no place for %1. Save this as a design file instead.</source>
        <translation>清单无法容纳 %1。请改为另存为设计文件。</translation>
    </message>
    <message>
        <source>%1 would need templates of its own in the ClusterClass. Add those by hand.</source>
        <translation>%1 在 ClusterClass 中需要有自己的模板。请手动添加。</translation>
    </message>
    <message>
        <source>These manifests cannot hold that “%1” for %2. Save this as a design file instead.</source>
        <translation>这些清单无法保存 %2 的这一“%1”值。请改为另存为设计文件。</translation>
    </message>
    <message>
        <source>A design file starts with its format version: “netloom: %1”.</source>
        <translation>设计文件须以其格式版本开头：“netloom: %1”。</translation>
    </message>
    <message>
        <source>This design is in format %1, from a newer Netloom. This one reads up to format %2.</source>
        <translation>此设计的格式为 %1，来自较新版本的 Netloom。当前版本最高可读取格式 %2。</translation>
    </message>
    <message>
        <source>A design file holds one document, and this is a second.</source>
        <translation>设计文件只能包含一个文档，而这是第二个。</translation>
    </message>
    <message>
        <source>“%1” must be a list, with a dash before each item.</source>
        <translation>“%1”必须是列表，每项前须有短横线。</translation>
    </message>
    <message>
        <source>“%1” must hold lines of the form “name: value”.</source>
        <translation>“%1”必须由“name: value”形式的行组成。</translation>
    </message>
    <message>
        <source>“%1” must be a single value.</source>
        <translation>“%1”必须是单个值。</translation>
    </message>
    <message>
        <source>A design file has no “%1”.</source>
        <translation>设计文件中没有“%1”这一项。</translation>
    </message>
    <message>
        <source>A design file has no “%1”. Did you mean “%2”?</source>
        <translation>设计文件中没有“%1”这一项。是否是指“%2”？</translation>
    </message>
    <message>
        <source>Each item of “%1” must have a “name:” and other fields.</source>
        <translation>“%1”的每一项都必须有“name:”及其他字段。</translation>
    </message>
    <message>
        <source>A position is two whole numbers below a million, such as [40, 120].</source>
        <translation>位置是两个小于一百万的整数，例如 [40, 120]。</translation>
    </message>
    <message>
        <source>A capz template needs a kubeadm cluster. For an AKS cluster, export to aks-aso or aks.</source>
        <translation>capz 模板需要 kubeadm 群集。对于 AKS 群集，请导出为 aks-aso 或 aks。</translation>
    </message>
    <message>
        <source>A capz template needs a kubeadm cluster to create. For a network alone, export to aso.</source>
        <translation>capz 模板需要一个待创建的 kubeadm 群集。如果只有网络，请导出为 aso。</translation>
    </message>
    <message>
        <source>This template needs an AKS cluster. For a kubeadm cluster, export to capz.</source>
        <translation>此模板需要 AKS 群集。对于 kubeadm 群集，请导出为 capz。</translation>
    </message>
    <message>
        <source>This template needs an AKS cluster to create. For a network alone, export to aso.</source>
        <translation>此模板需要一个待创建的 AKS 群集。如果只有网络，请导出为 aso。</translation>
    </message>
    <message>
        <source>A template holds one cluster. Choose one of: %1.</source>
        <translation>一个模板只能包含一个群集。请选择以下之一：%1。</translation>
    </message>
    <message>
        <source>%1 was read from a ClusterClass or a patch, which only its patches or its base make whole. Export the objects that those give, or export its network to aso.</source>
        <translation>%1 读取自 ClusterClass 或补丁，须结合其补丁或基础对象才完整。请导出它们生成的对象，或将其网络导出为 aso。</translation>
    </message>
    <message>
        <source>%1 has no node pool, and AKS cannot create a cluster without one.</source>
        <translation>%1 没有节点池，而 AKS 无法创建没有节点池的群集。</translation>
    </message>
    <message>
        <source>Plain ASO objects</source>
        <translation>纯 ASO 对象</translation>
    </message>
    <message>
        <source>For kubectl or GitOps, on a cluster that runs Azure Service Operator.</source>
        <translation>供 kubectl 或 GitOps 使用，适用于运行 Azure Service Operator 的群集。</translation>
    </message>
    <message>
        <source>AKS template for clusterctl</source>
        <translation>用于 clusterctl 的 AKS 模板</translation>
    </message>
    <message>
        <source>One AKS cluster with its network, in CAPZ&apos;s AzureASOManaged kinds.</source>
        <translation>一个 AKS 群集及其网络，采用 CAPZ 的 AzureASOManaged 系列类型。</translation>
    </message>
    <message>
        <source>AKS template, older API</source>
        <translation>AKS 模板（旧版 API）</translation>
    </message>
    <message>
        <source>One AKS cluster with its vnet and subnet, as CAPZ&apos;s AzureManagedControlPlane.</source>
        <translation>一个 AKS 群集及其虚拟网络和子网，采用 CAPZ 的 AzureManagedControlPlane。</translation>
    </message>
    <message>
        <source>Kubeadm template for clusterctl</source>
        <translation>用于 clusterctl 的 kubeadm 模板</translation>
    </message>
    <message>
        <source>One self-managed cluster with its network, as CAPZ&apos;s AzureCluster.</source>
        <translation>一个自管理群集及其网络，采用 CAPZ 的 AzureCluster。</translation>
    </message>
    <message>
        <source>Diagram for the web</source>
        <translation>网页用示意图</translation>
    </message>
    <message>
        <source>Sharp at any size, with text that can be searched. For a wiki or a README.</source>
        <translation>任意缩放都清晰，文字可搜索。适用于 Wiki 或 README。</translation>
    </message>
    <message>
        <source>Diagram as an image</source>
        <translation>图像格式示意图</translation>
    </message>
    <message>
        <source>Pixels, for slides, tickets and chats.</source>
        <translation>位图，适用于幻灯片、工单和聊天。</translation>
    </message>
    <message>
        <source>Diagram for print</source>
        <translation>打印用示意图</translation>
    </message>
    <message>
        <source>One page of the diagram&apos;s size, which carries its fonts.</source>
        <translation>与示意图等大的单页，内嵌字体。</translation>
    </message>
    <message>
        <source>Address plan</source>
        <translation>地址规划</translation>
    </message>
    <message>
        <source>Every range with what is used, free and needed, for a spreadsheet.</source>
        <translation>每个范围及其已用、可用和所需地址数，供电子表格使用。</translation>
    </message>
    <message>
        <source>The network must exist already. This file only refers to it, so ASO never adopts it.</source>
        <translation>网络必须已存在。此文件仅引用该网络，因此 ASO 绝不会接管它。</translation>
    </message>
    <message>
        <source>%1 refers to %2 in another namespace, which ASO cannot follow. Give them one namespace, or use the ARM id.</source>
        <translation>%1 引用了另一个命名空间中的 %2，ASO 无法解析这种引用。请将它们放入同一命名空间，或使用 ARM ID。</translation>
    </message>
    <message>
        <source>ASO cannot create %1 itself. Export that to capz with --network existing.</source>
        <translation>ASO 无法自行创建 %1。请使用 --network existing 将其导出为 capz。</translation>
    </message>
    <message>
        <source>Plain ASO has no place for Cluster API&apos;s objects: %1.</source>
        <translation>纯 ASO 无法容纳 Cluster API 的对象：%1。</translation>
    </message>
    <message>
        <source>Azure Service Operator objects, exported by Netloom.</source>
        <translation>Azure Service Operator 对象，由 Netloom 导出。</translation>
    </message>
    <message>
        <source>The design leaves ASO nothing to create.</source>
        <translation>设计中没有需要 ASO 创建的内容。</translation>
    </message>
    <message>
        <source>Left out the AzureClusterIdentity, as these kinds sign in with ASO&apos;s credential Secret.</source>
        <translation>已省略 AzureClusterIdentity，因为这些类型使用 ASO 的凭据 Secret 登录。</translation>
    </message>
    <message>
        <source>A clusterctl template for an AKS cluster, exported by Netloom.</source>
        <translation>AKS 群集的 clusterctl 模板，由 Netloom 导出。</translation>
    </message>
    <message>
        <source>These must exist first:</source>
        <translation>以下各项必须事先存在：</translation>
    </message>
    <message>
        <source>A stock CAPZ lacks some of these kinds. Before clusterctl init or upgrade, set:</source>
        <translation>默认安装的 CAPZ 缺少其中某些类型。请在运行 clusterctl init 或 upgrade 之前设置：</translation>
    </message>
    <message>
        <source>A stock CAPZ has all these kinds, so ADDITIONAL_ASO_CRDS needs no value.</source>
        <translation>默认安装的 CAPZ 已包含所有这些类型，因此无需设置 ADDITIONAL_ASO_CRDS。</translation>
    </message>
    <message>
        <source>Give these variables values:</source>
        <translation>请为以下变量赋值：</translation>
    </message>
    <message>
        <source>To send it to the management cluster, run:</source>
        <translation>要将其发送到管理群集，请运行：</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n network resource(s) that this cluster does not use alone. An apply creates the whole network.</source>
        <translation>
            <numerusform>已省略 %n 个并非此群集独用的网络资源。应用操作会创建整个网络。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n imported object(s) that this cluster does not own alone.</source>
        <translation>
            <numerusform>已省略 %n 个并非此群集独有的导入对象。</numerusform>
        </translation>
    </message>
    <message>
        <source>This %1 needs an “apiVersion” with its group and version.</source>
        <translation>此 %1 需要包含组和版本的“apiVersion”。</translation>
    </message>
    <message>
        <source>This object has no “kind”.</source>
        <translation>此对象没有“kind”。</translation>
    </message>
    <message>
        <source>This %1 has no “metadata.name”.</source>
        <translation>此 %1 没有“metadata.name”。</translation>
    </message>
    <message>
        <source>ASO has no kind “%1”. Did you mean “%2”?</source>
        <translation>ASO 没有类型“%1”。是否是指“%2”？</translation>
    </message>
    <message>
        <source>The Secret “%1” stays in %2: Netloom copies no secret into a design or an export.</source>
        <translation>Secret“%1”仍留在 %2 中：Netloom 不会将任何机密复制到设计或导出内容中。</translation>
    </message>
    <message>
        <source>Found neither a Netloom design, which starts with “netloom: 1”, nor a Kubernetes object.</source>
        <translation>既未找到 Netloom 设计（以“netloom: 1”开头），也未找到 Kubernetes 对象。</translation>
    </message>
    <message>
        <source>CAPZ creates %1 along with what is left, so it cannot be deleted alone.</source>
        <translation>CAPZ 会随其余资源一起创建 %1，因此无法单独删除它。</translation>
    </message>
    <message>
        <source>These CAPZ objects cannot hold that “%1” for %2.</source>
        <translation>这些 CAPZ 对象无法保存 %2 的这一“%1”值。</translation>
    </message>
    <message>
        <source>These CAPZ objects have no place for %1.</source>
        <translation>这些 CAPZ 对象无法容纳 %1。</translation>
    </message>
    <message>
        <source>%1 The target aks-aso can: import this to a design file, and export that.</source>
        <translation>%1导出目标 aks-aso 可以：请将其导入为设计文件，再导出该文件。</translation>
    </message>
    <message>
        <source>%1 A design file can: import this to one.</source>
        <translation>%1设计文件可以：请将其导入为设计文件。</translation>
    </message>
    <message>
        <source>%1 The target aso can: import this to a design file, export or apply its network, and export the cluster with an existing network.</source>
        <translation>%1导出目标 aso 可以：请将其导入为设计文件，导出或应用其网络，再以现有网络导出群集。</translation>
    </message>
    <message>
        <source>“%1” is not an address range. Write one as 10.1.0.0/16 or as 10.1.0.0 - 10.1.255.255.</source>
        <translation>“%1”不是地址范围。请写成 10.1.0.0/16 或 10.1.0.0 - 10.1.255.255 的形式。</translation>
    </message>
    <message>
        <source>The range %1 ends before it starts.</source>
        <translation>范围 %1 的终点在起点之前。</translation>
    </message>
    <message>
        <source>%1 looks like the start of a range. Add its length, mask or last address.</source>
        <translation>%1 像是某个范围的起点。请补充其长度、掩码或最后一个地址。</translation>
    </message>
    <message>
        <source>“%1” is not a prefix length or mask for %2.</source>
        <translation>“%1”不是 %2 的有效前缀长度或掩码。</translation>
    </message>
    <message>
        <source>%1 is not the start of a range. Did you mean %2?</source>
        <translation>%1 不是范围的起点。是否是指 %2？</translation>
    </message>
    <message>
        <source>This is a design file, which cannot be opened together with other files.</source>
        <translation>这是设计文件，不能与其他文件一起打开。</translation>
    </message>
    <message>
        <source>No column holds address ranges, such as 10.1.0.0/16.</source>
        <translation>没有任何列包含地址范围（如 10.1.0.0/16）。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the sheet as “CSV UTF-8”.</source>
        <translation>这不是 UTF-8 文本。请将工作表另存为“CSV UTF-8”。</translation>
    </message>
    <message>
        <source>A quote is opened here and never closed.</source>
        <translation>此处的引号没有闭合。</translation>
    </message>
    <message>
        <source>AzureManagedControlPlane always has a vnet of its own. It gets the ranges that AKS would have chosen.</source>
        <translation>AzureManagedControlPlane 始终有自己的虚拟网络，它将采用 AKS 原本会选择的范围。</translation>
    </message>
    <message>
        <source>ASO takes the subscription from its credential, which must be for %1.</source>
        <translation>ASO 从其凭据中获取订阅，该凭据必须对应 %1。</translation>
    </message>
    <message>
        <source>The cluster names no network plugin. It gets AKS&apos;s default, Azure CNI Overlay, and not CAPZ&apos;s.</source>
        <translation>群集未指定网络插件，将采用 AKS 的默认值 Azure CNI 覆盖，而非 CAPZ 的默认值。</translation>
    </message>
    <message>
        <source>%1 stays in %2, as Netloom cannot convert it.</source>
        <translation>%1 仍保持为 %2，因为 Netloom 无法转换它。</translation>
    </message>
    <message>
        <source>Cluster API %1 has no place for these fields of %2: %3.</source>
        <translation>Cluster API %1 无法容纳 %2 的以下字段：%3。</translation>
    </message>
    <message>
        <source>“%1” of %2 cannot be written in Cluster API %3. Change it, or export in the other version.</source>
        <translation>%2 的“%1”无法用 Cluster API %3 表示。请更改它，或改用另一版本导出。</translation>
    </message>
    <message>
        <source>The %1 would be called “%2”, and a Kubernetes name has only lower-case letters, digits, “-” and “.”. Rename the cluster or its group of workers.</source>
        <translation>该 %1 将被命名为“%2”，而 Kubernetes 名称只能包含小写字母、数字、“-”和“.”。请重命名群集或其工作节点组。</translation>
    </message>
    <message>
        <source>%1 was imported without these objects, so they are Netloom&apos;s own: %2.</source>
        <translation>导入 %1 时缺少以下对象，因此它们由 Netloom 生成：%2。</translation>
    </message>
    <message>
        <source>the “%1” of %2</source>
        <translation>%2 的“%1”</translation>
    </message>
    <message>
        <source>%1 has no place for %2.</source>
        <translation>%1 无法容纳 %2。</translation>
    </message>
    <message>
        <source>%1 The target aks-aso can express this.</source>
        <translation>%1导出目标 aks-aso 可以表示此内容。</translation>
    </message>
    <message>
        <source>The AzureClusterIdentity %1, in the management cluster</source>
        <translation>管理群集中的 AzureClusterIdentity %1</translation>
    </message>
    <message>
        <source>A clusterctl template for a kubeadm cluster, exported by Netloom.</source>
        <translation>kubeadm 群集的 clusterctl 模板，由 Netloom 导出。</translation>
    </message>
    <message>
        <source>The cloud provider signs in as the managed identity CLOUD_PROVIDER_IDENTITY_NAME in the group CLOUD_PROVIDER_IDENTITY_GROUP. It must exist, and be a Contributor to the cluster&apos;s and the vnet&apos;s groups.</source>
        <translation>云提供程序以资源组 CLOUD_PROVIDER_IDENTITY_GROUP 中的托管标识 CLOUD_PROVIDER_IDENTITY_NAME 登录。该标识必须存在，并且是群集和虚拟网络所在资源组的参与者。</translation>
    </message>
    <message>
        <source>Nodes become ready once you have installed a CNI and cloud-provider-azure.</source>
        <translation>安装 CNI 和 cloud-provider-azure 后，节点才会就绪。</translation>
    </message>
    <message>
        <source>%1 is an ASO object of its own, which CAPZ only reads.</source>
        <translation>%1 是独立的 ASO 对象，CAPZ 只读取它。</translation>
    </message>
    <message>
        <source>%1 is in no subnet, so there is no network to refer to. Export it with --network create.</source>
        <translation>%1 不在任何子网中，因此没有可引用的网络。请使用 --network create 导出。</translation>
    </message>
    <message>
        <source>This export has no place for what %1 kept from its %2: %3.</source>
        <translation>此导出无法容纳 %1 从其 %2 保留的内容：%3。</translation>
    </message>
    <message>
        <source>CAPZ has one set of tags for all that it creates, so those of %1 go to additionalTags.</source>
        <translation>CAPZ 对其创建的所有资源使用同一组标记，因此 %1 的标记将写入 additionalTags。</translation>
    </message>
    <message>
        <source>Another cluster also uses %1. Create it first, or CAPZ will delete it along with this cluster.</source>
        <translation>另一个群集也在使用 %1。请先创建它，否则 CAPZ 会将其随此群集一同删除。</translation>
    </message>
    <message>
        <source>%1 gets the value “%2” for its tag “%3”.</source>
        <translation>%1 的标记“%3”将取值“%2”。</translation>
    </message>
    <message>
        <source>CAPZ names peerings itself, so %1 becomes %2-To-%3.</source>
        <translation>CAPZ 自行命名对等互连，因此 %1 将变为 %2-To-%3。</translation>
    </message>
    <message>
        <source>CAPZ ignores service endpoints on a subnet that exists, so those of %1 are left to whoever creates it.</source>
        <translation>CAPZ 会忽略现有子网上的服务终结点，因此 %1 的服务终结点须由其创建者设置。</translation>
    </message>
    <message>
        <source>A way in to the control plane&apos;s subnet on TCP port %1</source>
        <translation>通过 TCP 端口 %1 进入控制平面子网的通路</translation>
    </message>
    <message>
        <source>A way out to the internet from each node subnet</source>
        <translation>从每个节点子网访问 Internet 的通路</translation>
    </message>
    <message>
        <source>CAPZ links the API server&apos;s private DNS zone only to the peers that it creates. Link it to the management cluster&apos;s vnet yourself.</source>
        <translation>CAPZ 只会将 API 服务器的专用 DNS 区域链接到由它建立对等互连的网络。请自行将其链接到管理群集的虚拟网络。</translation>
    </message>
    <message>
        <source>The cloud provider writes to the security group and the route table of %1. Name both, or it looks for CAPZ&apos;s default names.</source>
        <translation>云提供程序会写入 %1 的安全组和路由表。请同时指定二者，否则它会按 CAPZ 的默认名称查找。</translation>
    </message>
    <message>
        <source>Another cluster also uses %1, and CAPZ would delete it along with this one.</source>
        <translation>另一个群集也在使用 %1，而 CAPZ 会将其随此群集一同删除。</translation>
    </message>
    <message>
        <source>This template states the ranges of one vnet and its subnets. Draw all those of %1 in one vnet and in resource groups, as existing if they are someone else&apos;s.</source>
        <translation>此模板声明一个虚拟网络及其子网的范围。请将 %1 的所有子网绘制在同一虚拟网络中并放入资源组；如果属于他人，请标为现有资源。</translation>
    </message>
    <message>
        <source>CAPZ looks for %1 in the subscription of %2, and it is in another.</source>
        <translation>CAPZ 在 %2 的订阅中查找 %1，但它位于另一个订阅中。</translation>
    </message>
    <message>
        <source>CAPZ and the cloud provider look for %1 in the resource group of %2. Move it there.</source>
        <translation>CAPZ 和云提供程序在 %2 的资源组中查找 %1。请将其移到该资源组。</translation>
    </message>
    <message>
        <source>CAPZ writes and deletes both halves of %1, and the half in %2 is not this cluster&apos;s to write.</source>
        <translation>CAPZ 会写入和删除 %1 的两侧，而位于 %2 中的一侧不应由此群集写入。</translation>
    </message>
    <message>
        <source>CAPZ peers only within one subscription, and %1 leads out of it.</source>
        <translation>CAPZ 只能在同一订阅内建立对等互连，而 %1 通向订阅之外。</translation>
    </message>
    <message>
        <source>Left out %1, as the template of %2 creates both its halves.</source>
        <translation>已省略 %1，因为 %2 的模板会创建其两侧。</translation>
    </message>
    <message>
        <source>%1 is not this cluster&apos;s to create, and in a vnet of its own CAPZ would take it over.</source>
        <translation>%1 不应由此群集创建，而在 CAPZ 自己的虚拟网络中，它会被 CAPZ 接管。</translation>
    </message>
    <message>
        <source>CAPZ creates a NAT gateway only for a node subnet that it creates, which leaves out %1.</source>
        <translation>CAPZ 只为自己创建的节点子网创建 NAT 网关，%1 不在此列。</translation>
    </message>
    <message>
        <source>%1 exists already, and in such a vnet CAPZ does not create %2.</source>
        <translation>%1 已存在，而 CAPZ 不会在这样的虚拟网络中创建 %2。</translation>
    </message>
    <message>
        <source>%1 Apply the network, or export it to aso, and then export the cluster with --network existing.</source>
        <translation>%1请先应用网络或将其导出为 aso，再使用 --network existing 导出群集。</translation>
    </message>
    <message>
        <source>What it is called in this design.</source>
        <translation>它在此设计中的名称。</translation>
    </message>
    <message>
        <source>Sticky note</source>
        <extracomment>A sticky note on the canvas.</extracomment>
        <translation>便笺</translation>
    </message>
    <message>
        <source>A remark on the canvas, for those who read the design.</source>
        <translation>画布上的备注，供阅读设计的人参考。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>What the note says.</source>
        <translation>便笺的内容。</translation>
    </message>
    <message>
        <source>Expectation</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Traffic that must arrive, or must never arrive. Every check traces it.</source>
        <translation>必须到达或绝不能到达的流量。每次检查都会跟踪它。</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The start of a trace.</extracomment>
        <translation>起点</translation>
    </message>
    <message>
        <source>The end that opens the connection.</source>
        <translation>发起连接的一端。</translation>
    </message>
    <message>
        <source>Must</source>
        <extracomment>Followed by &quot;reach&quot; or &quot;never-reach&quot;.</extracomment>
        <translation>要求</translation>
    </message>
    <message>
        <source>Whether all of the traffic must arrive, or none of it may.</source>
        <translation>流量是必须全部到达，还是一律不得到达。</translation>
    </message>
    <message>
        <source>To</source>
        <extracomment>The destination of a trace.</extracomment>
        <translation>终点</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>The protocol of the traffic.</source>
        <translation>流量的协议。</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Destination ports and ranges of them. If empty, every port.</source>
        <translation>目标端口及端口范围。留空表示所有端口。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Why it matters.</source>
        <translation>它为何重要。</translation>
    </message>
    <message>
        <source>IP version</source>
        <translation>IP 版本</translation>
    </message>
    <message>
        <source>The family of addresses.</source>
        <translation>地址族。</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Global is for load balancers that span regions.</source>
        <translation>Global 用于跨区域的负载均衡器。</translation>
    </message>
    <message>
        <source>Public IP</source>
        <translation>公共 IP</translation>
    </message>
    <message>
        <source>An internet address for a NAT gateway or a bastion.</source>
        <translation>供 NAT 网关或堡垒主机使用的 Internet 地址。</translation>
    </message>
    <message>
        <source>SKU</source>
        <translation>SKU</translation>
    </message>
    <message>
        <source>Basic is retired. StandardV2 is for StandardV2 NAT gateways.</source>
        <translation>Basic 已停用。StandardV2 用于 StandardV2 NAT 网关。</translation>
    </message>
    <message>
        <source>Allocation</source>
        <translation>分配方式</translation>
    </message>
    <message>
        <source>A Standard address must be static.</source>
        <translation>Standard 地址必须是静态的。</translation>
    </message>
    <message>
        <source>From the prefix</source>
        <translation>来源前缀</translation>
    </message>
    <message>
        <source>The public IP prefix that the address is taken from.</source>
        <translation>从中获取该地址的公共 IP 前缀。</translation>
    </message>
    <message>
        <source>DNS label</source>
        <translation>DNS 标签</translation>
    </message>
    <message>
        <source>Gives the address a name under cloudapp.azure.com.</source>
        <translation>为该地址提供 cloudapp.azure.com 下的名称。</translation>
    </message>
    <message>
        <source>Minutes that an idle connection stays open, from 4 to 30.</source>
        <translation>空闲连接保持打开的分钟数，范围为 4 到 30。</translation>
    </message>
    <message>
        <source>Public IP prefix</source>
        <translation>公共 IP 前缀</translation>
    </message>
    <message>
        <source>A block of neighbouring internet addresses, which others can allow as one range.</source>
        <translation>一段连续的 Internet 地址，对方可将其作为一个范围放行。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>From 28 (16 addresses) to 31 (2), or from 124 to 127 for IPv6.</source>
        <translation>从 28（16 个地址）到 31（2 个）；IPv6 为 124 到 127。</translation>
    </message>
    <message>
        <source>StandardV2 is for StandardV2 NAT gateways.</source>
        <translation>StandardV2 用于 StandardV2 NAT 网关。</translation>
    </message>
    <message>
        <source>NAT gateway</source>
        <translation>NAT 网关</translation>
    </message>
    <message>
        <source>Gives the subnets that it is attached to a fixed way out to the internet.</source>
        <translation>为所关联的子网提供固定的 Internet 出口。</translation>
    </message>
    <message>
        <source>Public IPs</source>
        <translation>公共 IP</translation>
    </message>
    <message>
        <source>The addresses that traffic leaves from, up to 16.</source>
        <translation>流量出站所用的地址，最多 16 个。</translation>
    </message>
    <message>
        <source>Public IP prefixes</source>
        <translation>公共 IP 前缀</translation>
    </message>
    <message>
        <source>Blocks of such addresses. They count towards the 16.</source>
        <translation>此类地址的地址块，同样计入 16 个的上限。</translation>
    </message>
    <message>
        <source>StandardV2 spans zones and carries IPv6. It needs ASO 2.19.</source>
        <translation>StandardV2 跨可用性区域并支持 IPv6，需要 ASO 2.19。</translation>
    </message>
    <message>
        <source>Minutes that an idle connection stays open, from 4 to 120.</source>
        <translation>空闲连接保持打开的分钟数，范围为 4 到 120。</translation>
    </message>
    <message>
        <source>Bastion</source>
        <translation>堡垒主机</translation>
    </message>
    <message>
        <source>Opens SSH and RDP sessions to machines that have no public address.</source>
        <translation>与没有公共地址的计算机建立 SSH 和 RDP 会话。</translation>
    </message>
    <message>
        <source>Tunnels for kubectl and SSH clients need Standard or above.</source>
        <translation>kubectl 和 SSH 客户端的隧道需要 Standard 或更高版本。</translation>
    </message>
    <message>
        <source>Subnet</source>
        <translation>子网</translation>
    </message>
    <message>
        <source>Must be named AzureBastionSubnet, and be a /26 or larger.</source>
        <translation>必须命名为 AzureBastionSubnet，且为 /26 或更大。</translation>
    </message>
    <message>
        <source>The address that sessions arrive at.</source>
        <translation>会话接入所用的地址。</translation>
    </message>
    <message>
        <source>Native clients</source>
        <translation>本机客户端</translation>
    </message>
    <message>
        <source>Lets SSH and RDP clients connect through a tunnel.</source>
        <translation>允许 SSH 和 RDP 客户端通过隧道连接。</translation>
    </message>
    <message>
        <source>Connect by address</source>
        <translation>按地址连接</translation>
    </message>
    <message>
        <source>Reaches machines by private address, also outside Azure.</source>
        <translation>通过专用地址访问计算机，包括 Azure 之外的计算机。</translation>
    </message>
    <message>
        <source>File copy</source>
        <translation>文件复制</translation>
    </message>
    <message>
        <source>Lets sessions transfer files.</source>
        <translation>允许在会话中传输文件。</translation>
    </message>
    <message>
        <source>Shareable links</source>
        <translation>可共享链接</translation>
    </message>
    <message>
        <source>Opens sessions from a link, without the Azure portal.</source>
        <translation>通过链接打开会话，无需 Azure 门户。</translation>
    </message>
    <message>
        <source>Session recording</source>
        <translation>会话录制</translation>
    </message>
    <message>
        <source>Records graphical sessions. Needs Premium.</source>
        <translation>录制图形会话。需要 Premium。</translation>
    </message>
    <message>
        <source>Block the clipboard</source>
        <translation>禁用剪贴板</translation>
    </message>
    <message>
        <source>Stops copying and pasting in sessions.</source>
        <translation>禁止在会话中复制和粘贴。</translation>
    </message>
    <message>
        <source>Scale units</source>
        <translation>缩放单元</translation>
    </message>
    <message>
        <source>The number of instances, from 2 to 50.</source>
        <translation>实例数，范围为 2 到 50。</translation>
    </message>
    <message>
        <source>Virtual network</source>
        <translation>虚拟网络</translation>
    </message>
    <message>
        <source>Only for the Developer SKU, which has no subnet and no public IP.</source>
        <translation>仅用于 Developer SKU，该 SKU 没有子网和公共 IP。</translation>
    </message>
    <message>
        <source>IP configuration name</source>
        <translation>IP 配置名称</translation>
    </message>
    <message>
        <source>The name that Azure lists the subnet and public IP under.</source>
        <translation>Azure 列出该子网和公共 IP 时所用的名称。</translation>
    </message>
    <message>
        <source>Resource group</source>
        <translation>资源组</translation>
    </message>
    <message>
        <source>Holds resources that are managed together.</source>
        <translation>包含一起管理的资源。</translation>
    </message>
    <message>
        <source>Subscription</source>
        <translation>订阅</translation>
    </message>
    <message>
        <source>The id of the subscription that holds the group. Leave it empty to choose when applying.</source>
        <translation>资源组所在订阅的 ID。留空则在应用时选择。</translation>
    </message>
    <message>
        <source>A private address space, divided into subnets.</source>
        <translation>划分为若干子网的专用地址空间。</translation>
    </message>
    <message>
        <source>Address space</source>
        <translation>地址空间</translation>
    </message>
    <message>
        <source>The ranges that its subnets are taken from, IPv4 and IPv6.</source>
        <translation>从中划分子网的 IPv4 和 IPv6 范围。</translation>
    </message>
    <message>
        <source>DNS servers</source>
        <translation>DNS 服务器</translation>
    </message>
    <message>
        <source>Your own DNS servers, in order. With none, Azure&apos;s is used.</source>
        <translation>你自己的 DNS 服务器，按顺序排列。留空则使用 Azure 的 DNS。</translation>
    </message>
    <message>
        <source>Encrypt traffic</source>
        <translation>加密流量</translation>
    </message>
    <message>
        <source>Encrypts traffic between machines whose size supports it.</source>
        <translation>在大小支持加密的计算机之间加密流量。</translation>
    </message>
    <message>
        <source>A block of a virtual network that machines take their addresses from.</source>
        <translation>虚拟网络中的一个地址块，计算机从中获取地址。</translation>
    </message>
    <message>
        <source>Address range</source>
        <translation>地址范围</translation>
    </message>
    <message>
        <source>One IPv4 range, and a /64 for IPv6. Azure keeps five addresses of each.</source>
        <translation>一个 IPv4 范围，IPv6 则为一个 /64。Azure 在每个范围中保留五个地址。</translation>
    </message>
    <message>
        <source>Route table</source>
        <translation>路由表</translation>
    </message>
    <message>
        <source>Decides where traffic that leaves the subnet goes.</source>
        <translation>决定离开子网的流量去往何处。</translation>
    </message>
    <message>
        <source>Security group</source>
        <translation>安全组</translation>
    </message>
    <message>
        <source>Filters traffic into, out of and within the subnet.</source>
        <translation>筛选进出子网以及子网内部的流量。</translation>
    </message>
    <message>
        <source>Carries traffic from the subnet to the internet.</source>
        <translation>将子网的流量传送到 Internet。</translation>
    </message>
    <message>
        <source>Service endpoints</source>
        <translation>服务终结点</translation>
    </message>
    <message>
        <source>Azure services that are reached from the subnet&apos;s private addresses.</source>
        <translation>通过子网的专用地址访问的 Azure 服务。</translation>
    </message>
    <message>
        <source>Delegation</source>
        <translation>委派</translation>
    </message>
    <message>
        <source>An Azure service that the subnet is set aside for.</source>
        <translation>独占使用该子网的 Azure 服务。</translation>
    </message>
    <message>
        <source>Private endpoint policies</source>
        <translation>专用终结点策略</translation>
    </message>
    <message>
        <source>Whether private endpoints here obey security groups and route tables.</source>
        <translation>此处的专用终结点是否遵循安全组和路由表。</translation>
    </message>
    <message>
        <source>Private link service policies</source>
        <translation>专用链接服务策略</translation>
    </message>
    <message>
        <source>Must be disabled for a private link service to use the subnet.</source>
        <translation>必须禁用，专用链接服务才能使用该子网。</translation>
    </message>
    <message>
        <source>Default outbound access</source>
        <translation>默认出站访问</translation>
    </message>
    <message>
        <source>Lets machines with no other way out reach the internet from an address that Azure picks.</source>
        <translation>让没有其他出口的计算机通过 Azure 选择的地址访问 Internet。</translation>
    </message>
    <message>
        <source>Peering</source>
        <translation>对等互连</translation>
    </message>
    <message>
        <source>One direction of a connection between two virtual networks. Traffic needs both.</source>
        <translation>两个虚拟网络之间连接的一个方向。两个方向都具备，流量才能通过。</translation>
    </message>
    <message>
        <source>Remote network</source>
        <translation>远程网络</translation>
    </message>
    <message>
        <source>The virtual network at the other end.</source>
        <translation>另一端的虚拟网络。</translation>
    </message>
    <message>
        <source>Allow access</source>
        <translation>允许访问</translation>
    </message>
    <message>
        <source>Counts the remote network as part of the VirtualNetwork tag.</source>
        <translation>将远程网络计入 VirtualNetwork 标记。</translation>
    </message>
    <message>
        <source>Allow forwarded traffic</source>
        <translation>允许转发的流量</translation>
    </message>
    <message>
        <source>Accepts traffic that an appliance in the remote network passes on.</source>
        <translation>接受远程网络中的虚拟设备转发的流量。</translation>
    </message>
    <message>
        <source>Allow gateway transit</source>
        <translation>允许网关传输</translation>
    </message>
    <message>
        <source>Lets the remote network use this one&apos;s gateway.</source>
        <translation>允许远程网络使用此网络的网关。</translation>
    </message>
    <message>
        <source>Use remote gateways</source>
        <translation>使用远程网关</translation>
    </message>
    <message>
        <source>Reaches other networks through the remote one&apos;s gateway.</source>
        <translation>通过远程网络的网关访问其他网络。</translation>
    </message>
    <message>
        <source>Peer whole networks</source>
        <translation>对等互连整个网络</translation>
    </message>
    <message>
        <source>When off, only chosen subnets are connected.</source>
        <translation>关闭时，仅连接所选子网。</translation>
    </message>
    <message>
        <source>Private endpoint</source>
        <translation>专用终结点</translation>
    </message>
    <message>
        <source>Gives a vault, registry or other service an address in a subnet.</source>
        <translation>为保管库、注册表或其他服务提供子网中的地址。</translation>
    </message>
    <message>
        <source>Where it takes its address. The subnet must not be delegated.</source>
        <translation>它从中获取地址的子网。该子网不得被委派。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The ARM id of the service to reach.</source>
        <translation>要访问的服务的 ARM ID。</translation>
    </message>
    <message>
        <source>Part of the target</source>
        <translation>目标子资源</translation>
    </message>
    <message>
        <source>Which of its services to reach, such as vault or blob.</source>
        <translation>要访问目标的哪项服务，例如 vault 或 blob。</translation>
    </message>
    <message>
        <source>Connection name</source>
        <translation>连接名称</translation>
    </message>
    <message>
        <source>The name under which the target lists the connection.</source>
        <translation>目标列出该连接时所用的名称。</translation>
    </message>
    <message>
        <source>Target needing approval</source>
        <translation>需要批准的目标</translation>
    </message>
    <message>
        <source>In place of the target, where its owner must approve the connection.</source>
        <translation>当连接须经目标所有者批准时，用它代替目标。</translation>
    </message>
    <message>
        <source>Part needing approval</source>
        <translation>需要批准的子资源</translation>
    </message>
    <message>
        <source>Which of the services of that target to reach.</source>
        <translation>要访问该目标的哪项服务。</translation>
    </message>
    <message>
        <source>Name of the request</source>
        <translation>请求名称</translation>
    </message>
    <message>
        <source>The name under which that target lists the connection.</source>
        <translation>该目标列出此连接时所用的名称。</translation>
    </message>
    <message>
        <source>Fixed address</source>
        <translation>固定地址</translation>
    </message>
    <message>
        <source>Left empty, Azure picks an address of the subnet.</source>
        <translation>留空则由 Azure 从子网中选择地址。</translation>
    </message>
    <message>
        <source>Part at that address</source>
        <translation>该地址的子资源</translation>
    </message>
    <message>
        <source>The part of the target that the fixed address is for.</source>
        <translation>固定地址所对应的目标子资源。</translation>
    </message>
    <message>
        <source>Member at that address</source>
        <translation>该地址的成员</translation>
    </message>
    <message>
        <source>The member of that part, such as default or blob.</source>
        <translation>该子资源的成员，例如 default 或 blob。</translation>
    </message>
    <message>
        <source>The name that Azure lists the fixed address under.</source>
        <translation>Azure 列出该固定地址时所用的名称。</translation>
    </message>
    <message>
        <source>DNS zone group</source>
        <translation>DNS 区域组</translation>
    </message>
    <message>
        <source>Puts a private endpoint&apos;s address into private DNS zones.</source>
        <translation>将专用终结点的地址写入专用 DNS 区域。</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>The zones that get the endpoint&apos;s records.</source>
        <translation>接收该终结点记录的区域。</translation>
    </message>
    <message>
        <source>Configuration names</source>
        <translation>配置名称</translation>
    </message>
    <message>
        <source>The names that an export lists those zones under, in the same order.</source>
        <translation>导出时列出这些区域所用的名称，顺序与区域相同。</translation>
    </message>
    <message>
        <source>Private DNS zone</source>
        <translation>专用 DNS 区域</translation>
    </message>
    <message>
        <source>Answers for a domain inside the vnets that it is linked to.</source>
        <translation>在所链接的虚拟网络内解析某个域。</translation>
    </message>
    <message>
        <source>DNS zone link</source>
        <translation>DNS 区域链接</translation>
    </message>
    <message>
        <source>Lets a virtual network resolve the names of a zone. Peering does not.</source>
        <translation>让虚拟网络能够解析区域中的名称。对等互连做不到这一点。</translation>
    </message>
    <message>
        <source>The network that resolves the zone.</source>
        <translation>解析该区域的网络。</translation>
    </message>
    <message>
        <source>Register machines</source>
        <translation>注册计算机</translation>
    </message>
    <message>
        <source>Adds a record for each of the network&apos;s machines. A network can do so in one zone only.</source>
        <translation>为网络中的每台计算机添加一条记录。一个网络只能在一个区域中注册。</translation>
    </message>
    <message>
        <source>Overrides Azure&apos;s own routes for the subnets that it is attached to.</source>
        <translation>为所关联的子网替代 Azure 自身的路由。</translation>
    </message>
    <message>
        <source>Ignore gateway routes</source>
        <translation>忽略网关路由</translation>
    </message>
    <message>
        <source>Leaves out the routes that a VPN or ExpressRoute gateway learns.</source>
        <translation>不采用 VPN 或 ExpressRoute 网关获知的路由。</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>Sends traffic for one destination to a next hop.</source>
        <translation>将发往某个目标的流量发送到下一跃点。</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>A range or a service tag. The longest matching range wins.</source>
        <translation>范围或服务标记。最长匹配的范围优先。</translation>
    </message>
    <message>
        <source>Next hop</source>
        <translation>下一跃点</translation>
    </message>
    <message>
        <source>Where the traffic goes. None drops it.</source>
        <translation>流量的去向。None 表示丢弃。</translation>
    </message>
    <message>
        <source>Appliance address</source>
        <translation>虚拟设备地址</translation>
    </message>
    <message>
        <source>The private address of the firewall or other appliance.</source>
        <translation>防火墙或其他虚拟设备的专用地址。</translation>
    </message>
    <message>
        <source>Allows or denies traffic for the subnets that it is attached to.</source>
        <translation>允许或拒绝所关联子网的流量。</translation>
    </message>
    <message>
        <source>Security rule</source>
        <translation>安全规则</translation>
    </message>
    <message>
        <source>Allows or denies one kind of traffic.</source>
        <translation>允许或拒绝某一类流量。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>From 100 to 4096. The lowest number that matches decides.</source>
        <translation>范围为 100 到 4096。由数字最小的匹配规则决定。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Whether it applies to traffic that arrives or that leaves.</source>
        <translation>适用于入站流量还是出站流量。</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>What happens to traffic that matches.</source>
        <translation>如何处理匹配的流量。</translation>
    </message>
    <message>
        <source>The protocol to match, or * for any.</source>
        <translation>要匹配的协议，* 表示任意协议。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源</translation>
    </message>
    <message>
        <source>Addresses and ranges, or one service tag, or * for any.</source>
        <translation>地址和范围，或一个服务标记，或表示任意的 *。</translation>
    </message>
    <message>
        <source>Source ports</source>
        <translation>源端口</translation>
    </message>
    <message>
        <source>Nearly always *, as clients pick their ports at random.</source>
        <translation>几乎总是 *，因为客户端会随机选择端口。</translation>
    </message>
    <message>
        <source>Destination ports such as 443 or 8000-8080, or * for any.</source>
        <translation>目标端口，例如 443 或 8000-8080，* 表示任意端口。</translation>
    </message>
    <message>
        <source>Why the rule is there.</source>
        <translation>设置该规则的原因。</translation>
    </message>
    <message>
        <source>AKS cluster</source>
        <translation>AKS 群集</translation>
    </message>
    <message>
        <source>A managed Kubernetes control plane.</source>
        <translation>托管的 Kubernetes 控制平面。</translation>
    </message>
    <message>
        <source>Kubernetes version</source>
        <translation>Kubernetes 版本</translation>
    </message>
    <message>
        <source>Such as 1.34.1. If empty, a template asks.</source>
        <translation>例如 1.34.1。留空则由模板要求提供。</translation>
    </message>
    <message>
        <source>Network plugin</source>
        <translation>网络插件</translation>
    </message>
    <message>
        <source>What gives pods their addresses. With none, you install your own.</source>
        <translation>为 Pod 分配地址的组件。选择 none 则需自行安装。</translation>
    </message>
    <message>
        <source>Plugin mode</source>
        <translation>插件模式</translation>
    </message>
    <message>
        <source>With overlay, pods take addresses from the pod range and not from a subnet.</source>
        <translation>使用 overlay 时，Pod 从 Pod 范围而非子网获取地址。</translation>
    </message>
    <message>
        <source>Service range</source>
        <translation>服务范围</translation>
    </message>
    <message>
        <source>Addresses for Kubernetes services. Must not overlap a subnet.</source>
        <translation>Kubernetes 服务的地址。不得与子网重叠。</translation>
    </message>
    <message>
        <source>DNS address</source>
        <translation>DNS 地址</translation>
    </message>
    <message>
        <source>The address of the cluster&apos;s DNS service, inside the service range.</source>
        <translation>群集 DNS 服务的地址，位于服务范围内。</translation>
    </message>
    <message>
        <source>Pod range</source>
        <translation>Pod 范围</translation>
    </message>
    <message>
        <source>Addresses for pods with overlay or kubenet. Each node takes a /24.</source>
        <translation>使用覆盖网络或 kubenet 时 Pod 的地址。每个节点占用一个 /24。</translation>
    </message>
    <message>
        <source>Outbound type</source>
        <translation>出站类型</translation>
    </message>
    <message>
        <source>How nodes reach the internet.</source>
        <translation>节点访问 Internet 的方式。</translation>
    </message>
    <message>
        <source>Private cluster</source>
        <translation>专用群集</translation>
    </message>
    <message>
        <source>Gives the API server no public address.</source>
        <translation>不为 API 服务器提供公共地址。</translation>
    </message>
    <message>
        <source>API Server VNet Integration</source>
        <translation>API 服务器 VNet 集成</translation>
    </message>
    <message>
        <source>Puts the API server in a subnet. It cannot be turned off again.</source>
        <translation>将 API 服务器放入子网。启用后无法再关闭。</translation>
    </message>
    <message>
        <source>API server subnet</source>
        <translation>API 服务器子网</translation>
    </message>
    <message>
        <source>A /28 or larger, delegated to AKS.</source>
        <translation>/28 或更大，并委派给 AKS。</translation>
    </message>
    <message>
        <source>Data plane</source>
        <translation>数据平面</translation>
    </message>
    <message>
        <source>What forwards traffic between pods.</source>
        <translation>在 Pod 之间转发流量的组件。</translation>
    </message>
    <message>
        <source>Network policy</source>
        <translation>网络策略</translation>
    </message>
    <message>
        <source>What enforces Kubernetes network policies.</source>
        <translation>实施 Kubernetes 网络策略的组件。</translation>
    </message>
    <message>
        <source>IP families</source>
        <translation>IP 地址族</translation>
    </message>
    <message>
        <source>IPv4, or IPv4 and IPv6 for dual stack.</source>
        <translation>IPv4；双堆栈则为 IPv4 和 IPv6。</translation>
    </message>
    <message>
        <source>Dual-stack service ranges</source>
        <translation>双堆栈服务范围</translation>
    </message>
    <message>
        <source>One for each IP family, in the same order.</source>
        <translation>每个 IP 地址族一个，顺序保持一致。</translation>
    </message>
    <message>
        <source>Dual-stack pod ranges</source>
        <translation>双堆栈 Pod 范围</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>标识</translation>
    </message>
    <message>
        <source>The kind of identity with which the cluster calls Azure.</source>
        <translation>群集调用 Azure 时所用标识的类型。</translation>
    </message>
    <message>
        <source>Managed identity</source>
        <translation>托管标识</translation>
    </message>
    <message>
        <source>The identity to use, if it is user-assigned.</source>
        <translation>采用用户分配的标识时，要使用的标识。</translation>
    </message>
    <message>
        <source>For a private cluster: system, none, or the ARM id of your own zone.</source>
        <translation>用于专用群集：system、none 或你自己的区域的 ARM ID。</translation>
    </message>
    <message>
        <source>Public host name</source>
        <translation>公共主机名</translation>
    </message>
    <message>
        <source>Gives a private cluster a public name for its private address.</source>
        <translation>为专用群集的专用地址提供一个公共名称。</translation>
    </message>
    <message>
        <source>Authorized ranges</source>
        <translation>授权范围</translation>
    </message>
    <message>
        <source>The only addresses that may reach a public API server.</source>
        <translation>只有这些地址可以访问公共 API 服务器。</translation>
    </message>
    <message>
        <source>Load balancer SKU</source>
        <translation>负载均衡器 SKU</translation>
    </message>
    <message>
        <source>Basic is retired.</source>
        <translation>Basic 已停用。</translation>
    </message>
    <message>
        <source>Managed outbound IPs</source>
        <translation>托管出站 IP</translation>
    </message>
    <message>
        <source>How many addresses AKS makes for the load balancer.</source>
        <translation>AKS 为负载均衡器创建的地址数。</translation>
    </message>
    <message>
        <source>Outbound IPs</source>
        <translation>出站 IP</translation>
    </message>
    <message>
        <source>Your own addresses for the load balancer, in place of AKS&apos;s.</source>
        <translation>你自己的负载均衡器地址，用于代替 AKS 的地址。</translation>
    </message>
    <message>
        <source>Outbound IP prefixes</source>
        <translation>出站 IP 前缀</translation>
    </message>
    <message>
        <source>Blocks of such addresses.</source>
        <translation>此类地址的地址块。</translation>
    </message>
    <message>
        <source>Outbound ports on each node</source>
        <translation>每个节点的出站端口数</translation>
    </message>
    <message>
        <source>A multiple of 8. Each outbound address has 64,000, and 0 lets Azure share them out.</source>
        <translation>须为 8 的倍数。每个出站地址有 64,000 个端口，0 表示由 Azure 分配。</translation>
    </message>
    <message>
        <source>Encrypt secrets with KMS</source>
        <translation>使用 KMS 加密机密</translation>
    </message>
    <message>
        <source>Encrypts etcd with a key from your key vault.</source>
        <translation>使用你的密钥保管库中的密钥加密 etcd。</translation>
    </message>
    <message>
        <source>KMS key</source>
        <translation>KMS 密钥</translation>
    </message>
    <message>
        <source>The key&apos;s URL, with its version.</source>
        <translation>密钥的 URL，包含版本。</translation>
    </message>
    <message>
        <source>KMS vault access</source>
        <translation>KMS 保管库访问</translation>
    </message>
    <message>
        <source>A private vault needs API Server VNet Integration.</source>
        <translation>专用保管库需要 API 服务器 VNet 集成。</translation>
    </message>
    <message>
        <source>KMS vault</source>
        <translation>KMS 保管库</translation>
    </message>
    <message>
        <source>The vault&apos;s ARM id. Needed if it is private.</source>
        <translation>保管库的 ARM ID。专用保管库必须填写。</translation>
    </message>
    <message>
        <source>DNS prefix</source>
        <translation>DNS 前缀</translation>
    </message>
    <message>
        <source>The first part of the API server&apos;s host name.</source>
        <translation>API 服务器主机名的第一部分。</translation>
    </message>
    <message>
        <source>Provisioned by</source>
        <translation>预配方式</translation>
    </message>
    <message>
        <source>With direct, an apply creates the cluster, its pools, its identity and its grants.</source>
        <translation>选择 direct 时，应用操作会创建群集及其节点池、标识和角色分配。</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>AzureManagedControlPlane has defaults and checks of its own, which then apply.</source>
        <translation>AzureManagedControlPlane 有自己的默认值和检查，选用后即会生效。</translation>
    </message>
    <message>
        <source>Default subnet</source>
        <translation>默认子网</translation>
    </message>
    <message>
        <source>The subnet of an AzureManagedControlPlane, for the pools that name no other.</source>
        <translation>AzureManagedControlPlane 的子网，供未另行指定子网的节点池使用。</translation>
    </message>
    <message>
        <source>Node pool</source>
        <translation>节点池</translation>
    </message>
    <message>
        <source>A group of identical machines in a cluster.</source>
        <translation>群集中的一组相同的计算机。</translation>
    </message>
    <message>
        <source>Where the nodes take their addresses. With none, AKS makes a network of its own.</source>
        <translation>节点从中获取地址的子网。留空则 AKS 会自建网络。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>System pools run the cluster&apos;s own pods. Every cluster needs one.</source>
        <translation>系统节点池运行群集自身的 Pod。每个群集都需要一个。</translation>
    </message>
    <message>
        <source>Machine size</source>
        <translation>虚拟机大小</translation>
    </message>
    <message>
        <source>An Azure virtual machine size.</source>
        <translation>Azure 虚拟机的大小。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>The number of nodes, or the number to start with when autoscaling.</source>
        <translation>节点的数量；自动缩放时为初始数量。</translation>
    </message>
    <message>
        <source>Autoscale</source>
        <translation>自动缩放</translation>
    </message>
    <message>
        <source>Adds and removes nodes with the load.</source>
        <translation>随负载增减节点。</translation>
    </message>
    <message>
        <source>Fewest nodes</source>
        <translation>最小节点数</translation>
    </message>
    <message>
        <source>The lower bound when autoscaling.</source>
        <translation>自动缩放的下限。</translation>
    </message>
    <message>
        <source>Most nodes</source>
        <translation>最大节点数</translation>
    </message>
    <message>
        <source>The upper bound when autoscaling.</source>
        <translation>自动缩放的上限。</translation>
    </message>
    <message>
        <source>Pods on each node</source>
        <translation>每个节点的 Pod 数</translation>
    </message>
    <message>
        <source>From 10 to 250. The default depends on the network plugin.</source>
        <translation>范围为 10 到 250。默认值取决于网络插件。</translation>
    </message>
    <message>
        <source>Upgrade surge</source>
        <translation>升级激增</translation>
    </message>
    <message>
        <source>Extra nodes during an upgrade, as a number or a percentage.</source>
        <translation>升级期间的额外节点，以数量或百分比表示。</translation>
    </message>
    <message>
        <source>Pod subnet</source>
        <translation>Pod 子网</translation>
    </message>
    <message>
        <source>Where the pods take their addresses, if not in the nodes&apos; subnet.</source>
        <translation>Pod 不使用节点子网时，从中获取地址的子网。</translation>
    </message>
    <message>
        <source>Pod address allocation</source>
        <translation>Pod 地址分配</translation>
    </message>
    <message>
        <source>How nodes take addresses from the pod subnet: 16 at a time as needed, or all at the start.</source>
        <translation>节点从 Pod 子网获取地址的方式：按需每次 16 个，或一开始全部获取。</translation>
    </message>
    <message>
        <source>Public IP on each node</source>
        <translation>每个节点的公共 IP</translation>
    </message>
    <message>
        <source>Gives every node an internet address of its own.</source>
        <translation>为每个节点提供独立的 Internet 地址。</translation>
    </message>
    <message>
        <source>Operating system</source>
        <translation>操作系统</translation>
    </message>
    <message>
        <source>What the nodes run.</source>
        <translation>节点运行的系统。</translation>
    </message>
    <message>
        <source>Left empty, the pool follows the cluster.</source>
        <translation>留空则节点池与群集保持一致。</translation>
    </message>
    <message>
        <source>Listed in the cluster</source>
        <translation>在群集中列出</translation>
    </message>
    <message>
        <source>Plain ASO lists the pool in the cluster&apos;s object. One system pool always is.</source>
        <translation>纯 ASO 会在群集对象中列出该节点池。始终会列出一个系统节点池。</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Labels in Azure, each a name and a value.</source>
        <translation>Azure 中的标记，每个由名称和值组成。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What it is called in Azure and in this design.</source>
        <translation>它在 Azure 和此设计中的名称。</translation>
    </message>
    <message>
        <source>Waived findings</source>
        <translation>已豁免的检查结果</translation>
    </message>
    <message>
        <source>Rules whose findings here are accepted, each with the reason.</source>
        <translation>在此处接受其检查结果的规则，每条均附有理由。</translation>
    </message>
    <message>
        <source>Exists already</source>
        <translation>已存在</translation>
    </message>
    <message>
        <source>Someone else owns it. Netloom only refers to it, and never changes it.</source>
        <translation>它归他人所有。Netloom 只引用它，绝不更改它。</translation>
    </message>
    <message>
        <source>Object name</source>
        <translation>对象名称</translation>
    </message>
    <message>
        <source>The name of the Kubernetes object. CAPZ deletes an object whose name changes.</source>
        <translation>Kubernetes 对象的名称。对象名称一旦改变，CAPZ 就会删除该对象。</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>The namespace of the Kubernetes object.</source>
        <translation>Kubernetes 对象的命名空间。</translation>
    </message>
    <message>
        <source>Credential</source>
        <translation>凭据</translation>
    </message>
    <message>
        <source>The name of the Secret with which ASO signs in to Azure.</source>
        <translation>ASO 登录 Azure 所用 Secret 的名称。</translation>
    </message>
    <message>
        <source>ASO version</source>
        <translation>ASO 版本</translation>
    </message>
    <message>
        <source>The version of the Kubernetes object, such as v1api20240301.</source>
        <translation>Kubernetes 对象的版本，例如 v1api20240301。</translation>
    </message>
    <message>
        <source>Read from a</source>
        <translation>读取来源</translation>
    </message>
    <message>
        <source>A patch or a ClusterClass&apos;s template gets the rest from elsewhere, so nothing is missing.</source>
        <translation>补丁或 ClusterClass 的模板会从别处获得其余内容，因此不算缺失。</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>The Azure region. What a resource group holds takes the group&apos;s unless it names another.</source>
        <translation>Azure 区域。资源组中的资源若未另行指定，则采用资源组的区域。</translation>
    </message>
    <message>
        <source>Always global.</source>
        <translation>始终为 global。</translation>
    </message>
    <message>
        <source>The availability zones to run in.</source>
        <translation>运行所在的可用性区域。</translation>
    </message>
    <message>
        <source>Idle timeout</source>
        <translation>空闲超时</translation>
    </message>
    <message>
        <source>Where CAPZ adds the subnets that the cluster lacks. By default, that of its subnets.</source>
        <translation>CAPZ 在其中添加群集所缺的子网。默认为群集子网所在的网络。</translation>
    </message>
    <message>
        <source>Cluster identity</source>
        <translation>群集标识</translation>
    </message>
    <message>
        <source>The AzureClusterIdentity with which CAPZ signs in. If empty, a template asks.</source>
        <translation>CAPZ 登录所用的 AzureClusterIdentity。留空则由模板要求提供。</translation>
    </message>
    <message>
        <source>An identity for a cluster that can be given roles before the cluster exists.</source>
        <translation>供群集使用的标识，可在群集创建之前为其授予角色。</translation>
    </message>
    <message>
        <source>Role assignment</source>
        <translation>角色分配</translation>
    </message>
    <message>
        <source>Gives the identity a role on one resource, and on all that it holds.</source>
        <translation>授予标识对某个资源及其所含全部内容的角色。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>A built-in role&apos;s name, or the ARM id of a role definition.</source>
        <translation>内置角色的名称，或角色定义的 ARM ID。</translation>
    </message>
    <message>
        <source>On a virtual network</source>
        <translation>作用于虚拟网络</translation>
    </message>
    <message>
        <source>The virtual network that the role applies to.</source>
        <translation>角色所作用的虚拟网络。</translation>
    </message>
    <message>
        <source>On a subnet</source>
        <translation>作用于子网</translation>
    </message>
    <message>
        <source>The subnet that the role applies to.</source>
        <translation>角色所作用的子网。</translation>
    </message>
    <message>
        <source>On a route table</source>
        <translation>作用于路由表</translation>
    </message>
    <message>
        <source>The route table that the role applies to.</source>
        <translation>角色所作用的路由表。</translation>
    </message>
    <message>
        <source>On a DNS zone</source>
        <translation>作用于 DNS 区域</translation>
    </message>
    <message>
        <source>The private DNS zone that the role applies to.</source>
        <translation>角色所作用的专用 DNS 区域。</translation>
    </message>
    <message>
        <source>On a resource group</source>
        <translation>作用于资源组</translation>
    </message>
    <message>
        <source>The resource group that the role applies to.</source>
        <translation>角色所作用的资源组。</translation>
    </message>
    <message>
        <source>On something else</source>
        <translation>作用于其他资源</translation>
    </message>
    <message>
        <source>The ARM id of anything else that the role applies to, such as a key vault.</source>
        <translation>角色所作用的其他资源（如密钥保管库）的 ARM ID。</translation>
    </message>
    <message>
        <source>Principal type</source>
        <translation>主体类型</translation>
    </message>
    <message>
        <source>Spares Azure a look-up that fails for a new identity.</source>
        <translation>让 Azure 省去一次查找，该查找对新标识会失败。</translation>
    </message>
    <message>
        <source>Kubeadm cluster</source>
        <translation>Kubeadm 群集</translation>
    </message>
    <message>
        <source>A self-managed cluster, whose control plane runs on your own machines.</source>
        <translation>自管理群集，其控制平面运行在你自己的计算机上。</translation>
    </message>
    <message>
        <source>Control plane subnet</source>
        <translation>控制平面子网</translation>
    </message>
    <message>
        <source>Where the control plane&apos;s machines run. With none, CAPZ adds one.</source>
        <translation>控制平面计算机所在的子网。留空则由 CAPZ 添加一个。</translation>
    </message>
    <message>
        <source>Node subnets</source>
        <translation>节点子网</translation>
    </message>
    <message>
        <source>Subnets for workers. Those of the machine groups count without being listed.</source>
        <translation>工作节点的子网。计算机组的子网无需列出也会计入。</translation>
    </message>
    <message>
        <source>API server</source>
        <translation>API 服务器</translation>
    </message>
    <message>
        <source>Whether its load balancer has a public address or one in the vnet.</source>
        <translation>其负载均衡器使用公共地址还是虚拟网络中的地址。</translation>
    </message>
    <message>
        <source>API server address</source>
        <translation>API 服务器地址</translation>
    </message>
    <message>
        <source>The address of an internal load balancer, in the control plane subnet.</source>
        <translation>内部负载均衡器的地址，位于控制平面子网中。</translation>
    </message>
    <message>
        <source>Pod ranges</source>
        <translation>Pod 范围</translation>
    </message>
    <message>
        <source>Addresses for pods, one range for each IP family.</source>
        <translation>Pod 的地址，每个 IP 地址族一个范围。</translation>
    </message>
    <message>
        <source>Service ranges</source>
        <translation>服务范围</translation>
    </message>
    <message>
        <source>Addresses for Kubernetes services. With none, kubeadm takes 10.96.0.0/12.</source>
        <translation>Kubernetes 服务的地址。留空则 kubeadm 使用 10.96.0.0/12。</translation>
    </message>
    <message>
        <source>Control plane machines</source>
        <translation>控制平面计算机数</translation>
    </message>
    <message>
        <source>An odd number, as etcd needs a majority.</source>
        <translation>须为奇数，因为 etcd 需要多数派。</translation>
    </message>
    <message>
        <source>Control plane VM size</source>
        <translation>控制平面虚拟机大小</translation>
    </message>
    <message>
        <source>Such as Standard_D2s_v5. If empty, a template asks.</source>
        <translation>例如 Standard_D2s_v5。留空则由模板要求提供。</translation>
    </message>
    <message>
        <source>Control plane outbound IPs</source>
        <translation>控制平面出站 IP</translation>
    </message>
    <message>
        <source>Gives a private control plane a load balancer to reach the internet by.</source>
        <translation>为专用控制平面提供用于访问 Internet 的负载均衡器。</translation>
    </message>
    <message>
        <source>Node outbound IPs</source>
        <translation>节点出站 IP</translation>
    </message>
    <message>
        <source>Gives workers that have no NAT gateway such a load balancer.</source>
        <translation>为没有 NAT 网关的工作节点提供此类负载均衡器。</translation>
    </message>
    <message>
        <source>API server port</source>
        <translation>API 服务器端口</translation>
    </message>
    <message>
        <source>CAPZ opens it in the control plane&apos;s security group.</source>
        <translation>CAPZ 会在控制平面的安全组中开放该端口。</translation>
    </message>
    <message>
        <source>CAPZ takes only Standard for the API server.</source>
        <translation>对于 API 服务器，CAPZ 只接受 Standard。</translation>
    </message>
    <message>
        <source>Minutes for which the API server&apos;s load balancer keeps a silent connection, from 4 to 30.</source>
        <translation>API 服务器的负载均衡器保持空闲连接的分钟数，范围为 4 到 30。</translation>
    </message>
    <message>
        <source>The zone that CAPZ makes for an internal API server, if not NAME.capz.io.</source>
        <translation>CAPZ 为内部 API 服务器创建的区域，默认为 NAME.capz.io。</translation>
    </message>
    <message>
        <source>Private DNS zone&apos;s group</source>
        <translation>专用 DNS 区域的资源组</translation>
    </message>
    <message>
        <source>The resource group for that zone, if not the cluster&apos;s.</source>
        <translation>该区域的资源组，默认为群集的资源组。</translation>
    </message>
    <message>
        <source>Private DNS</source>
        <translation>专用 DNS</translation>
    </message>
    <message>
        <source>With None, CAPZ makes no zone, and you resolve the API server&apos;s name.</source>
        <translation>选择 None 时，CAPZ 不创建区域，需由你自行解析 API 服务器的名称。</translation>
    </message>
    <message>
        <source>CAPZ feature gates</source>
        <translation>CAPZ 功能门控</translation>
    </message>
    <message>
        <source>Those that are on in your management cluster.</source>
        <translation>你的管理群集中已启用的功能门控。</translation>
    </message>
    <message>
        <source>Machine group</source>
        <translation>计算机组</translation>
    </message>
    <message>
        <source>Identical workers of a kubeadm cluster.</source>
        <translation>kubeadm 群集中一组相同的工作节点。</translation>
    </message>
    <message>
        <source>Where the machines run. Needed if the cluster has several node subnets.</source>
        <translation>计算机所在的子网。群集有多个节点子网时必须填写。</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>计算机数</translation>
    </message>
    <message>
        <source>How many workers to run.</source>
        <translation>要运行的工作节点数。</translation>
    </message>
    <message>
        <source>VM size</source>
        <translation>虚拟机大小</translation>
    </message>
    <message>
        <source>Such as Standard_D4s_v5. If empty, a template asks.</source>
        <translation>例如 Standard_D4s_v5。留空则由模板要求提供。</translation>
    </message>
    <message>
        <source>Managed as</source>
        <translation>管理方式</translation>
    </message>
    <message>
        <source>Single machines in a MachineDeployment, or a scale set in a MachinePool.</source>
        <translation>MachineDeployment 中的独立计算机，或 MachinePool 中的规模集。</translation>
    </message>
    <message>
        <source>Public IP on each machine</source>
        <translation>每台计算机的公共 IP</translation>
    </message>
    <message>
        <source>Only a MachineDeployment can have them.</source>
        <translation>仅 MachineDeployment 可以使用。</translation>
    </message>
    <message>
        <source>Left empty, the group follows the cluster.</source>
        <translation>留空则该组与群集保持一致。</translation>
    </message>
    <message>
        <source>Firewall or appliance</source>
        <translation>防火墙或虚拟设备</translation>
    </message>
    <message>
        <source>An existing next hop for routes. What its own rules do is not known here.</source>
        <translation>供路由使用的现有下一跃点。其自身规则的作用在此无从得知。</translation>
    </message>
    <message>
        <source>Private address</source>
        <translation>专用地址</translation>
    </message>
    <message>
        <source>The address that routes send traffic to.</source>
        <translation>路由将流量发往的地址。</translation>
    </message>
    <message>
        <source>Range in use elsewhere</source>
        <translation>别处占用的范围</translation>
    </message>
    <message>
        <source>Addresses of an office, a data centre or another cloud, which new ranges keep clear of.</source>
        <translation>办公室、数据中心或其他云的地址，新范围会避开它们。</translation>
    </message>
    <message>
        <source>Address ranges</source>
        <translation>地址范围</translation>
    </message>
    <message>
        <source>The ranges that are taken.</source>
        <translation>已被占用的范围。</translation>
    </message>
    <message>
        <source>Whose they are, or what they are for.</source>
        <translation>它们的归属或用途。</translation>
    </message>
    <message>
        <source>CNI overlay</source>
        <translation>CNI 覆盖</translation>
    </message>
    <message>
        <source>Azure CNI</source>
        <translation>Azure CNI</translation>
    </message>
    <message>
        <source>own CNI</source>
        <translation>自带 CNI</translation>
    </message>
    <message>
        <source>%1–%2 nodes</source>
        <translation>%1–%2 个节点</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1 个节点</translation>
    </message>
    <message numerus="yes">
        <source>%n machine(s)</source>
        <translation>
            <numerusform>%n 台计算机</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 machines</source>
        <translation>%1 台计算机</translation>
    </message>
    <message>
        <source>private API</source>
        <translation>专用 API</translation>
    </message>
    <message>
        <source>public API</source>
        <translation>公共 API</translation>
    </message>
    <message>
        <source>Node subnet of %1</source>
        <translation>%1 的节点子网</translation>
    </message>
    <message>
        <source>Control plane and node subnet of %1</source>
        <translation>%1 的控制平面和节点子网</translation>
    </message>
    <message>
        <source>Control plane subnet of %1</source>
        <translation>%1 的控制平面子网</translation>
    </message>
    <message>
        <source>scale set</source>
        <translation>规模集</translation>
    </message>
    <message>
        <source>services</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>pods</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>API server of %1</source>
        <translation>%1 的 API 服务器</translation>
    </message>
    <message>
        <source>pods of %1</source>
        <translation>%1 的 Pod</translation>
    </message>
    <message>
        <source>Control plane</source>
        <translation>控制平面</translation>
    </message>
    <message>
        <source>AKS cluster %1</source>
        <translation>AKS 群集 %1</translation>
    </message>
    <message>
        <source>+  Add subnet</source>
        <translation>+  添加子网</translation>
    </message>
    <message>
        <source>one way</source>
        <translation>单向</translation>
    </message>
    <message>
        <source>peered</source>
        <translation>已对等互连</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>（无名称）</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>及另外 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>existing</source>
        <translation>现有</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1？</translation>
    </message>
    <message>
        <source>next free /%1: %2</source>
        <translation>下一个可用 /%1：%2</translation>
    </message>
    <message>
        <source>no free range left</source>
        <translation>已无可用范围</translation>
    </message>
    <message>
        <source>needs a known IPv4 range</source>
        <translation>需要已知的 IPv4 范围</translation>
    </message>
    <message>
        <source>%1 of %2 free</source>
        <translation>可用 %1，共 %2</translation>
    </message>
    <message>
        <source>needs %1+ of %2</source>
        <translation>需要 %1+，共 %2</translation>
    </message>
    <message>
        <source>needs %1 of %2</source>
        <translation>需要 %1，共 %2</translation>
    </message>
    <message>
        <source>%1 usable</source>
        <translation>%1 个可用</translation>
    </message>
    <message>
        <source>range from a pool</source>
        <translation>范围取自地址池</translation>
    </message>
    <message>
        <source>no range yet</source>
        <translation>尚无范围</translation>
    </message>
    <message>
        <source>delegated to %1</source>
        <translation>已委派给 %1</translation>
    </message>
    <message>
        <source>drop</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>gateway</source>
        <translation>网关</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <extracomment>A role, and what it applies to.</extracomment>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>no target yet</source>
        <translation>尚无目标</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s)</source>
        <translation>
            <numerusform>%n 条规则</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n IP(s)</source>
        <translation>
            <numerusform>%n 个 IP</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n 个链接</numerusform>
        </translation>
    </message>
    <message>
        <source>no owner</source>
        <translation>无所有者</translation>
    </message>
    <message>
        <source>in %1?</source>
        <translation>位于 %1？</translation>
    </message>
    <message numerus="yes">
        <source>%n subnet(s)</source>
        <translation>
            <numerusform>%n 个子网</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n network(s)</source>
        <translation>
            <numerusform>%n 个网络</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s)</source>
        <translation>
            <numerusform>%n 个资源</numerusform>
        </translation>
    </message>
    <message>
        <source>That fix no longer applies.</source>
        <translation>该修复已不再适用。</translation>
    </message>
    <message>
        <source>The folder holds no YAML or JSON file.</source>
        <translation>该文件夹中没有 YAML 或 JSON 文件。</translation>
    </message>
    <message>
        <source>The text is not a design file.</source>
        <translation>该文本不是设计文件。</translation>
    </message>
    <message>
        <source>There is no file to save this in.</source>
        <translation>没有可用于保存此内容的文件。</translation>
    </message>
    <message>
        <source>Something else has changed the file since it was opened.</source>
        <translation>文件打开后已被其他程序更改。</translation>
    </message>
    <message>
        <source>That resource is no longer in the design.</source>
        <translation>该资源已不在设计中。</translation>
    </message>
    <message>
        <source>“%1” cannot be attached to “%2”.</source>
        <translation>无法将“%1”关联到“%2”。</translation>
    </message>
    <message>
        <source>An AzureManagedControlPlane has no API Server VNet Integration. The target aks-aso has.</source>
        <translation>AzureManagedControlPlane 不支持 API 服务器 VNet 集成。导出目标 aks-aso 支持。</translation>
    </message>
    <message>
        <source>Integrate the API server of “%1”</source>
        <translation>集成“%1”的 API 服务器</translation>
    </message>
    <message>
        <source>Detach “%1”</source>
        <translation>取消关联“%1”</translation>
    </message>
    <message>
        <source>“%1” is drawn because something refers to it, and goes with the last reference.</source>
        <translation>“%1”因被引用而绘出，最后一个引用移除后它也会消失。</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>删除“%1”</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n resource(s)</source>
        <translation>
            <numerusform>删除 %n 个资源</numerusform>
        </translation>
    </message>
    <message>
        <source>Azure allows no route table on %1.</source>
        <translation>Azure 不允许在 %1 上使用路由表。</translation>
    </message>
    <message>
        <source>Azure allows no security group on %1.</source>
        <translation>Azure 不允许在 %1 上使用安全组。</translation>
    </message>
    <message>
        <source>Azure allows no NAT gateway on %1.</source>
        <translation>Azure 不允许在 %1 上使用 NAT 网关。</translation>
    </message>
    <message>
        <source>CAPZ already gives “%1” one, “%2”. Edit that to make it your own.</source>
        <translation>CAPZ 已为“%1”提供了一个，即“%2”。编辑它即可变为自定义项。</translation>
    </message>
    <message>
        <source>“%1” already has “%2”, and a subnet takes only one of the kind.</source>
        <translation>“%1”已有“%2”，而一个子网只能关联一个同类资源。</translation>
    </message>
    <message>
        <source>“%1” already has the %2 addresses that a NAT gateway can hold.</source>
        <translation>“%1”已达到 NAT 网关 %2 个地址的上限。</translation>
    </message>
    <message>
        <source>“%1” is a bastion of a kind that has no public IP.</source>
        <translation>“%1”这种堡垒主机没有公共 IP。</translation>
    </message>
    <message>
        <source>“%1” already has its public IP.</source>
        <translation>“%1”已有公共 IP。</translation>
    </message>
    <message>
        <source>Attach “%1” to “%2”</source>
        <translation>将“%1”关联到“%2”</translation>
    </message>
    <message>
        <source>Add route table to “%1”</source>
        <translation>向“%1”添加路由表</translation>
    </message>
    <message>
        <source>Add unattached route table</source>
        <translation>添加未关联的路由表</translation>
    </message>
    <message>
        <source>Add security group to “%1”</source>
        <translation>向“%1”添加安全组</translation>
    </message>
    <message>
        <source>Add unattached security group</source>
        <translation>添加未关联的安全组</translation>
    </message>
    <message>
        <source>Add NAT gateway to “%1”</source>
        <translation>向“%1”添加 NAT 网关</translation>
    </message>
    <message>
        <source>Add unattached NAT gateway</source>
        <translation>添加未关联的 NAT 网关</translation>
    </message>
    <message>
        <source>Add public IP</source>
        <translation>添加公共 IP</translation>
    </message>
    <message>
        <source>Add public IP to “%1”</source>
        <translation>向“%1”添加公共 IP</translation>
    </message>
    <message>
        <source>Add public IP prefix</source>
        <translation>添加公共 IP 前缀</translation>
    </message>
    <message>
        <source>Add public IP prefix to “%1”</source>
        <translation>向“%1”添加公共 IP 前缀</translation>
    </message>
    <message>
        <source>“%1” is in use by “%2”, and a prefix cannot be shared.</source>
        <translation>“%1”正由“%2”使用，而前缀不能共用。</translation>
    </message>
    <message>
        <source>A bastion goes in a virtual network.</source>
        <translation>堡垒主机须放在虚拟网络中。</translation>
    </message>
    <message>
        <source>“%1” already has the bastion “%2”, and a network takes only one.</source>
        <translation>“%1”已有堡垒主机“%2”，而一个网络只能有一个。</translation>
    </message>
    <message>
        <source>Add bastion</source>
        <translation>添加堡垒主机</translation>
    </message>
    <message>
        <source>“%1” is already attached to “%2”.</source>
        <translation>“%1”已关联到“%2”。</translation>
    </message>
    <message>
        <source>“%1” serves “%2”, and a NAT gateway cannot serve two networks.</source>
        <translation>“%1”正服务于“%2”，而一个 NAT 网关不能服务于两个网络。</translation>
    </message>
    <message>
        <source>Replace “%1” with “%2”</source>
        <translation>将“%1”替换为“%2”</translation>
    </message>
    <message>
        <source>“%1” is in use by “%2”, and an address cannot be shared.</source>
        <translation>“%1”正由“%2”使用，而地址不能共用。</translation>
    </message>
    <message>
        <source>“%1” needs a %2 address, and “%3” is %4.</source>
        <translation>“%1”需要 %2 地址，而“%3”是 %4。</translation>
    </message>
    <message>
        <source>The other pools of “%1” are in another network, and all must share one.</source>
        <translation>“%1”的其他节点池位于另一个网络中，而所有节点池必须位于同一网络。</translation>
    </message>
    <message>
        <source>“%1” reaches the internet through a NAT gateway. Attach one to “%2” first.</source>
        <translation>“%1”通过 NAT 网关访问 Internet。请先为“%2”关联一个 NAT 网关。</translation>
    </message>
    <message>
        <source>“%1” reaches the internet through a route table. Attach one to “%2” first.</source>
        <translation>“%1”通过路由表访问 Internet。请先为“%2”关联一个路由表。</translation>
    </message>
    <message>
        <source>“%1” is not in the network of “%2”.</source>
        <translation>“%1”不在“%2”的网络中。</translation>
    </message>
    <message>
        <source>The design leaves no private ranges free for services and pods.</source>
        <translation>设计中已没有可供服务和 Pod 使用的专用范围。</translation>
    </message>
    <message>
        <source>Azure keeps %1 for its own service, so it takes no nodes.</source>
        <translation>Azure 将 %1 保留给自己的服务，因此其中不能放置节点。</translation>
    </message>
    <message>
        <source>“%1” is delegated to %2, so it takes no nodes.</source>
        <translation>“%1”已委派给 %2，因此其中不能放置节点。</translation>
    </message>
    <message>
        <source>“%1” is too small for a node pool, which needs a /%2 or larger.</source>
        <translation>“%1”太小，节点池需要 /%2 或更大的子网。</translation>
    </message>
    <message>
        <source>A cluster goes in a subnet or a virtual network.</source>
        <translation>群集须放在子网或虚拟网络中。</translation>
    </message>
    <message>
        <source>Add AKS cluster</source>
        <translation>添加 AKS 群集</translation>
    </message>
    <message>
        <source>This network has no cluster yet. Add an AKS cluster first.</source>
        <translation>此网络还没有群集。请先添加 AKS 群集。</translation>
    </message>
    <message>
        <source>A node pool goes in a cluster, or in a subnet of its network.</source>
        <translation>节点池须放在群集中，或群集所在网络的子网中。</translation>
    </message>
    <message>
        <source>Add node pool to “%1”</source>
        <translation>向“%1”添加节点池</translation>
    </message>
    <message>
        <source>“%1” is already in “%2”.</source>
        <translation>“%1”已在“%2”中。</translation>
    </message>
    <message>
        <source>Move “%1” to “%2”</source>
        <translation>将“%1”移到“%2”</translation>
    </message>
    <message>
        <source>“%1” belongs to someone else, so Netloom never changes it.</source>
        <translation>“%1”属于他人，因此 Netloom 绝不会更改它。</translation>
    </message>
    <message>
        <source>“%1” is in %2 and “%3” in %4. They must be in one region.</source>
        <translation>“%1”位于 %2，而“%3”位于 %4。二者必须位于同一区域。</translation>
    </message>
    <message>
        <source>“%1” and “%2” are in different subscriptions.</source>
        <translation>“%1”和“%2”位于不同的订阅中。</translation>
    </message>
    <message>
        <source>Add managed identity</source>
        <translation>添加托管标识</translation>
    </message>
    <message>
        <source>An AzureManagedControlPlane creates no identity and no role. Give “%1” the ARM id of an identity that exists.</source>
        <translation>AzureManagedControlPlane 不会创建标识和角色。请为“%1”提供现有标识的 ARM ID。</translation>
    </message>
    <message>
        <source>Give “%1” an identity with its roles</source>
        <translation>为“%1”提供标识及其角色</translation>
    </message>
    <message>
        <source>A role assignment goes in a managed identity.</source>
        <translation>角色分配须放在托管标识中。</translation>
    </message>
    <message>
        <source>“%1” belongs to someone else, who must give it its roles.</source>
        <translation>“%1”属于他人，须由其所有者授予角色。</translation>
    </message>
    <message>
        <source>The design has nothing more to give “%1” a role on.</source>
        <translation>设计中已没有其他资源可为“%1”授予角色。</translation>
    </message>
    <message>
        <source>Add role assignment</source>
        <translation>添加角色分配</translation>
    </message>
    <message>
        <source>“%1” already uses “%2”.</source>
        <translation>“%1”已在使用“%2”。</translation>
    </message>
    <message>
        <source>Give “%1” the identity “%2”</source>
        <translation>为“%1”指定标识“%2”</translation>
    </message>
    <message>
        <source>CAPZ creates “%1” for “%2”, and would delete it with that cluster. Mark the network as existing to share it.</source>
        <translation>CAPZ 为“%2”创建“%1”，并会将其随该群集一同删除。要共用该网络，请将其标为现有资源。</translation>
    </message>
    <message>
        <source>Add kubeadm cluster</source>
        <translation>添加 kubeadm 群集</translation>
    </message>
    <message>
        <source>This network has no kubeadm cluster yet. Add one first.</source>
        <translation>此网络还没有 kubeadm 群集。请先添加一个。</translation>
    </message>
    <message>
        <source>A machine group goes in a kubeadm cluster, or in a subnet of its network.</source>
        <translation>计算机组须放在 kubeadm 群集中，或群集所在网络的子网中。</translation>
    </message>
    <message>
        <source>Add machine group to “%1”</source>
        <translation>向“%1”添加计算机组</translation>
    </message>
    <message>
        <source>The control plane is already in “%1”.</source>
        <translation>控制平面已在“%1”中。</translation>
    </message>
    <message>
        <source>Move the control plane to “%1”</source>
        <translation>将控制平面移到“%1”</translation>
    </message>
    <message>
        <source>“%1” overlaps “%2”, which “%3” is already peered with.</source>
        <translation>“%1”与“%2”重叠，而“%3”已与后者对等互连。</translation>
    </message>
    <message>
        <source>“%1” and “%2” are already peered.</source>
        <translation>“%1”和“%2”已对等互连。</translation>
    </message>
    <message>
        <source>“%1” and “%2” both use %3, so they cannot be peered.</source>
        <translation>“%1”和“%2”都使用 %3，因此无法对等互连。</translation>
    </message>
    <message>
        <source>Peer “%1” with a network outside the design</source>
        <translation>将“%1”与设计之外的网络对等互连</translation>
    </message>
    <message>
        <source>Add resource group</source>
        <translation>添加资源组</translation>
    </message>
    <message>
        <source>The design leaves no private range free for another network.</source>
        <translation>设计中已没有可供新网络使用的专用范围。</translation>
    </message>
    <message>
        <source>Add virtual network %1</source>
        <translation>添加虚拟网络 %1</translation>
    </message>
    <message>
        <source>No IPv4 range of “%1” is known, so there is none to take a subnet from.</source>
        <translation>“%1”没有已知的 IPv4 范围，因此无法从中划分子网。</translation>
    </message>
    <message>
        <source>“%1” is full: it has no free /%2. Add a range to its address space.</source>
        <translation>“%1”已满：没有可用的 /%2。请向其地址空间添加范围。</translation>
    </message>
    <message>
        <source>A subnet goes in a virtual network.</source>
        <translation>子网须放在虚拟网络中。</translation>
    </message>
    <message>
        <source>Add subnet %1</source>
        <translation>添加子网 %1</translation>
    </message>
    <message>
        <source>A peering goes on one of two virtual networks.</source>
        <translation>对等互连须放在两个虚拟网络之一上。</translation>
    </message>
    <message>
        <source>Peer “%1” with “%2”</source>
        <translation>将“%1”与“%2”对等互连</translation>
    </message>
    <message>
        <source>“%1” already holds a “%2” of that kind.</source>
        <translation>“%1”中已有名为“%2”的同类资源。</translation>
    </message>
    <message>
        <source>Azure keeps %1 for its own service, so it takes no private endpoint.</source>
        <translation>Azure 将 %1 保留给自己的服务，因此其中不能放置专用终结点。</translation>
    </message>
    <message>
        <source>“%1” is delegated to %2, so it takes no private endpoint.</source>
        <translation>“%1”已委派给 %2，因此其中不能放置专用终结点。</translation>
    </message>
    <message>
        <source>A private endpoint goes in a subnet or a virtual network.</source>
        <translation>专用终结点须放在子网或虚拟网络中。</translation>
    </message>
    <message>
        <source>Add private DNS for “%1”</source>
        <translation>为“%1”添加专用 DNS</translation>
    </message>
    <message>
        <source>“%1” is already linked to a zone called %2.</source>
        <translation>“%1”已链接到名为 %2 的区域。</translation>
    </message>
    <message>
        <source>The names of “%1” are in %2, and not in %3.</source>
        <translation>“%1”的名称位于 %2 中，而不在 %3 中。</translation>
    </message>
    <message>
        <source>Add private endpoint</source>
        <translation>添加专用终结点</translation>
    </message>
    <message>
        <source>Add private DNS zone</source>
        <translation>添加专用 DNS 区域</translation>
    </message>
    <message>
        <source>Add private DNS zone linked to “%1”</source>
        <translation>添加链接到“%1”的专用 DNS 区域</translation>
    </message>
    <message>
        <source>A link goes in a private DNS zone.</source>
        <translation>链接须放在专用 DNS 区域中。</translation>
    </message>
    <message>
        <source>The design has no virtual network left to link %1 to.</source>
        <translation>设计中已没有可供 %1 链接的虚拟网络。</translation>
    </message>
    <message>
        <source>A zone group goes in a private endpoint.</source>
        <translation>区域组须放在专用终结点中。</translation>
    </message>
    <message>
        <source>“%1” already has its zone group, and takes only one.</source>
        <translation>“%1”已有区域组，且只能有一个。</translation>
    </message>
    <message>
        <source>Link %1 to “%2”</source>
        <translation>将 %1 链接到“%2”</translation>
    </message>
    <message>
        <source>“%1” is already in %2.</source>
        <translation>“%1”已在 %2 中。</translation>
    </message>
    <message>
        <source>Put “%1” in %2</source>
        <translation>将“%1”放入 %2</translation>
    </message>
    <message>
        <source>Azure keeps %1 for its own service, so it takes no appliance.</source>
        <translation>Azure 将 %1 保留给自己的服务，因此其中不能放置虚拟设备。</translation>
    </message>
    <message>
        <source>“%1” is delegated to %2, so it takes no appliance.</source>
        <translation>“%1”已委派给 %2，因此其中不能放置虚拟设备。</translation>
    </message>
    <message>
        <source>No IPv4 address of “%1” is known to be free.</source>
        <translation>“%1”中没有确知可用的 IPv4 地址。</translation>
    </message>
    <message>
        <source>Add appliance at %1</source>
        <translation>在 %1 添加虚拟设备</translation>
    </message>
    <message>
        <source>Give “%1” its address first.</source>
        <translation>请先为“%1”指定地址。</translation>
    </message>
    <message>
        <source>An appliance goes in a subnet or a virtual network.</source>
        <translation>虚拟设备须放在子网或虚拟网络中。</translation>
    </message>
    <message>
        <source>A range in use elsewhere goes on the empty canvas, outside every group.</source>
        <translation>别处占用的范围须放在所有资源组之外的空白画布上。</translation>
    </message>
    <message>
        <source>Add range in use elsewhere</source>
        <translation>添加别处占用的范围</translation>
    </message>
    <message>
        <source>A note goes on the empty canvas, outside every group.</source>
        <translation>便笺须放在所有资源组之外的空白画布上。</translation>
    </message>
    <message>
        <source>Add note</source>
        <translation>添加便笺</translation>
    </message>
    <message>
        <source>An expectation is not drawn. Trace the traffic, and save the trace.</source>
        <translation>预期不能绘制。请跟踪流量，然后保存该跟踪。</translation>
    </message>
    <message>
        <source>Add route table through “%1”</source>
        <translation>添加经由“%1”的路由表</translation>
    </message>
    <message>
        <source>“%1” is on the subnet of “%2”, which would send its traffic to itself.</source>
        <translation>“%1”关联在“%2”所在的子网上，这会使后者把流量发给自己。</translation>
    </message>
    <message>
        <source>“%1” already leads through “%2”.</source>
        <translation>“%1”已经由“%2”路由。</translation>
    </message>
    <message>
        <source>Route “%1” through “%2”</source>
        <translation>使“%1”经由“%2”路由</translation>
    </message>
    <message>
        <source>A route goes in a route table.</source>
        <translation>路由须放在路由表中。</translation>
    </message>
    <message>
        <source>The design leaves no private range free for another route.</source>
        <translation>设计中已没有可供新路由使用的专用范围。</translation>
    </message>
    <message>
        <source>Add route</source>
        <translation>添加路由</translation>
    </message>
    <message>
        <source>A security rule goes in a security group.</source>
        <translation>安全规则须放在安全组中。</translation>
    </message>
    <message>
        <source>“%1” has no inbound priority left.</source>
        <translation>“%1”已没有可用的入站优先级。</translation>
    </message>
    <message>
        <source>Add security rule</source>
        <translation>添加安全规则</translation>
    </message>
    <message>
        <source>The kind %1 has no field “%2”. Did you mean “%3”?</source>
        <translation>%1 没有字段“%2”。是否是指“%3”？</translation>
    </message>
    <message>
        <source>The kind %1 has no field “%2”. Its fields are: %3.</source>
        <translation>%1 没有字段“%2”。其字段有：%3。</translation>
    </message>
    <message>
        <source>Pictures are drawn by netloom-gui.</source>
        <translation>图片由 netloom-gui 绘制。</translation>
    </message>
    <message>
        <source>There is no export target “%1”. The targets are: %2.</source>
        <translation>不存在导出目标“%1”。可用的目标有：%2。</translation>
    </message>
    <message>
        <source>The cluster would fail as an AzureManagedControlPlane. %1 The target aks-aso can express it.</source>
        <translation>该群集作为 AzureManagedControlPlane 将会失败。%1导出目标 aks-aso 可以表示它。</translation>
    </message>
    <message>
        <source>%1 If the network exists already, export with the network as existing.</source>
        <translation>%1如果网络已存在，请将网络作为现有网络导出。</translation>
    </message>
    <message>
        <source>%1 cannot exist before its vnet does.</source>
        <translation>%1 不可能先于其虚拟网络存在。</translation>
    </message>
    <message>
        <source>This design has been applied, and an apply creates %1. To hand it to an export, set its provisioning to clusterctl and apply again.</source>
        <translation>此设计已应用，且 %1 由应用操作创建。要改由导出内容创建，请将其预配方式设为 clusterctl 并再次应用。</translation>
    </message>
    <message numerus="yes">
        <source>The design has %n error(s), so the export would fail in Azure.</source>
        <translation>
            <numerusform>设计有 %n 个错误，因此导出内容在 Azure 中会失败。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The design has %n error(s).</source>
        <translation>
            <numerusform>设计有 %n 个错误。</numerusform>
        </translation>
    </message>
    <message>
        <source>Netloom has applied this network. If the export goes to the same subscription, ASO or CAPZ will take it over, in whole or in part, and delete that along with these objects.</source>
        <translation>Netloom 已应用此网络。如果导出内容用于同一订阅，ASO 或 CAPZ 将全部或部分接管该网络，并在删除这些对象时将其一并删除。</translation>
    </message>
    <message>
        <source>Cluster “%1” now has the outbound type %2.</source>
        <translation>群集“%1”的出站类型现为 %2。</translation>
    </message>
    <message>
        <source>The replies of the public API server of “%1” would go to the firewall, and be lost. Make the API server private first.</source>
        <translation>“%1”的公共 API 服务器的响应将发往防火墙并丢失。请先将 API 服务器设为专用。</translation>
    </message>
    <message>
        <source>Peered “%1” with “%2”.</source>
        <translation>已将“%1”与“%2”对等互连。</translation>
    </message>
    <message>
        <source>Added route table “%1”.</source>
        <translation>已添加路由表“%1”。</translation>
    </message>
    <message>
        <source>The routes of “%1” are not this design&apos;s to change.</source>
        <translation>此设计无权更改“%1”的路由。</translation>
    </message>
    <message>
        <source>Detached NAT gateway “%1”, which the route would bypass.</source>
        <translation>已取消关联 NAT 网关“%1”，因为该路由会绕过它。</translation>
    </message>
    <message>
        <source>Choose a subnet of this design that Azure does not keep for a service.</source>
        <translation>请选择此设计中未被 Azure 保留给服务的子网。</translation>
    </message>
    <message>
        <source>Added NAT gateway “%1”, with a public IP, to “%2”.</source>
        <translation>已向“%2”添加带有公共 IP 的 NAT 网关“%1”。</translation>
    </message>
    <message>
        <source>Attached NAT gateway “%1” to “%2”.</source>
        <translation>已将 NAT 网关“%1”关联到“%2”。</translation>
    </message>
    <message>
        <source>Choose a firewall that has a subnet and an address.</source>
        <translation>请选择具有子网和地址的防火墙。</translation>
    </message>
    <message>
        <source>Drew “%1” at %2. Netloom does not create the firewall itself.</source>
        <translation>已在 %2 绘制“%1”。Netloom 不会创建防火墙本身。</translation>
    </message>
    <message>
        <source>Traffic from %1 now leaves through “%2”, whose rules must let it out.</source>
        <translation>来自 %1 的流量现经由“%2”出站，其规则必须放行这些流量。</translation>
    </message>
    <message>
        <source>That traffic already leaves through “%1”.</source>
        <translation>该流量已经由“%1”出站。</translation>
    </message>
    <message>
        <source>Send egress through “%1”</source>
        <translation>使出站流量经由“%1”</translation>
    </message>
    <message>
        <source>CAPZ gives a control plane no NAT gateway. It leaves by a load balancer.</source>
        <translation>CAPZ 不为控制平面提供 NAT 网关。控制平面通过负载均衡器出站。</translation>
    </message>
    <message>
        <source>Route “%1” sends the traffic of “%2” elsewhere, so a NAT gateway would get none. Delete that route first.</source>
        <translation>路由“%1”将“%2”的流量发往别处，因此 NAT 网关收不到任何流量。请先删除该路由。</translation>
    </message>
    <message>
        <source>Traffic from %1 already leaves by a NAT gateway.</source>
        <translation>来自 %1 的流量已通过 NAT 网关出站。</translation>
    </message>
    <message>
        <source>Add NAT gateway</source>
        <translation>添加 NAT 网关</translation>
    </message>
    <message>
        <source>Make the API server of “%1” private</source>
        <translation>将“%1”的 API 服务器设为专用</translation>
    </message>
    <message>
        <source>Put “%1” in a resource group first.</source>
        <translation>请先将“%1”放入资源组。</translation>
    </message>
    <message>
        <source>Its name is in the zone %1, linked for the network&apos;s DNS servers.</source>
        <translation>其名称位于区域 %1 中，该区域已为网络的 DNS 服务器建立链接。</translation>
    </message>
    <message>
        <source>The API server of “%1” is now private, so kubectl needs a way into its network, such as a bastion.</source>
        <translation>“%1”的 API 服务器现为专用，因此 kubectl 需要进入其网络的通路，例如堡垒主机。</translation>
    </message>
    <message>
        <source>Its authorized ranges are gone: only a public API server has those.</source>
        <translation>其授权范围已移除：只有公共 API 服务器才有授权范围。</translation>
    </message>
    <message>
        <source>It uses API Server VNet Integration in subnet “%1”.</source>
        <translation>它在子网“%1”中使用 API 服务器 VNet 集成。</translation>
    </message>
    <message>
        <source>The control plane of “%1” needs a subnet with a free IPv4 address.</source>
        <translation>“%1”的控制平面需要一个有可用 IPv4 地址的子网。</translation>
    </message>
    <message>
        <source>The API server of “%1” is now at %2, which the management cluster must be able to reach.</source>
        <translation>“%1”的 API 服务器现位于 %2，管理群集必须能够访问该地址。</translation>
    </message>
    <message>
        <source>The control plane leaves by an outbound load balancer.</source>
        <translation>控制平面通过出站负载均衡器出站。</translation>
    </message>
    <message>
        <source>Give the resource ID of the service. It starts with /subscriptions/.</source>
        <translation>请提供服务的资源 ID。它以 /subscriptions/ 开头。</translation>
    </message>
    <message>
        <source>Netloom knows no private DNS zone for %1. Add the endpoint and its zone from the palette.</source>
        <translation>Netloom 不知道 %1 对应的专用 DNS 区域。请从组件面板添加终结点及其区域。</translation>
    </message>
    <message>
        <source>Choose one of these sub-resources: %1.</source>
        <translation>请选择以下子资源之一：%1。</translation>
    </message>
    <message>
        <source>“%1” already leads there from this network.</source>
        <translation>此网络中已有“%1”通向该处。</translation>
    </message>
    <message>
        <source>Choose a cluster of this design whose API server is public.</source>
        <translation>请选择此设计中具有公共 API 服务器的群集。</translation>
    </message>
    <message>
        <source>Added “%1” in subnet “%2”. Its name is in the private DNS zone %3.</source>
        <translation>已在子网“%2”中添加“%1”。其名称位于专用 DNS 区域 %3 中。</translation>
    </message>
    <message>
        <source>Add private endpoint with DNS</source>
        <translation>添加带 DNS 的专用终结点</translation>
    </message>
    <message>
        <source>Route table “%1” sends its traffic through the hub.</source>
        <translation>路由表“%1”使其流量经由中心网络。</translation>
    </message>
    <message>
        <source>“%1” has a route to it.</source>
        <translation>“%1”有通向它的路由。</translation>
    </message>
    <message numerus="yes">
        <source>It is linked to %n private DNS zone(s).</source>
        <translation>
            <numerusform>它已链接到 %n 个专用 DNS 区域。</numerusform>
        </translation>
    </message>
    <message>
        <source>A spoke needs a hub. Add a virtual network first.</source>
        <translation>分支网络需要中心网络。请先添加虚拟网络。</translation>
    </message>
    <message>
        <source>Added “%1” (%2) with a subnet, peered both ways with “%3”.</source>
        <translation>已添加带有一个子网的“%1”（%2），并与“%3”双向对等互连。</translation>
    </message>
    <message>
        <source>Add a spoke to “%1”</source>
        <translation>向“%1”添加分支网络</translation>
    </message>
    <message>
        <source>That would overwrite a variable in the settings of “%1”.</source>
        <translation>这会覆盖“%1”设置中的变量。</translation>
    </message>
    <message>
        <source>That would cause a problem. %1</source>
        <extracomment>%1 is a whole sentence from the list of problems.</extracomment>
        <translation>这会引发问题。%1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>A name in quotation marks.</extracomment>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Select one subnet.</source>
        <translation>请选择一个子网。</translation>
    </message>
    <message>
        <source>The range of “%1” comes from a variable. Change that instead.</source>
        <translation>“%1”的范围来自变量。请改为更改该变量。</translation>
    </message>
    <message>
        <source>“%1” must have exactly one well-formed IPv4 range.</source>
        <translation>“%1”必须有且仅有一个格式正确的 IPv4 范围。</translation>
    </message>
    <message>
        <source>Not every range in “%1” is known, so neither is its free space.</source>
        <translation>“%1”中有未知的范围，因此其可用空间也无法确定。</translation>
    </message>
    <message>
        <source>%1 would reach outside “%2”.</source>
        <translation>%1 将超出“%2”。</translation>
    </message>
    <message>
        <source>%1 would overlap “%2”.</source>
        <translation>%1 将与“%2”重叠。</translation>
    </message>
    <message>
        <source>%1 uses %2, which is not a usable address of %3.</source>
        <translation>%1 使用 %2，而它不是 %3 中的可用地址。</translation>
    </message>
    <message>
        <source>%1 still names %2.</source>
        <translation>%1 仍指向 %2。</translation>
    </message>
    <message>
        <source>Resize “%1” to %2</source>
        <translation>将“%1”的大小调整为 %2</translation>
    </message>
    <message>
        <source>“%1” needs a /%2 for %3 addresses, and “%4” has none free.</source>
        <translation>“%1”需要一个 /%2 来容纳 %3 个地址，而“%4”中没有这样的可用范围。</translation>
    </message>
    <message>
        <source>“%1” would have to move to %2, but %3 names %4.</source>
        <translation>“%1”必须移到 %2，但 %3 指定了 %4。</translation>
    </message>
    <message>
        <source>Move “%1” to %2</source>
        <translation>将“%1”移到 %2</translation>
    </message>
    <message>
        <source>“%1” is set aside for one service.</source>
        <translation>“%1”专供某一项服务使用。</translation>
    </message>
    <message>
        <source>Something that Netloom does not model refers to “%1”.</source>
        <translation>有 Netloom 未建模的对象引用了“%1”。</translation>
    </message>
    <message>
        <source>“%1” and “%2” differ in “%3”. Make them the same first.</source>
        <translation>“%1”和“%2”的“%3”不同。请先使其一致。</translation>
    </message>
    <message>
        <source>Pods need a subnet of their own.</source>
        <translation>Pod 需要独立的子网。</translation>
    </message>
    <message>
        <source>%1 names “%2” through a variable.</source>
        <translation>%1 通过变量指定了“%2”。</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
    </message>
    <message>
        <source>No node pool takes addresses from “%1”.</source>
        <translation>没有节点池从“%1”获取地址。</translation>
    </message>
    <message>
        <source>The size of a pool in “%1” is not known.</source>
        <translation>“%1”中某个节点池的大小未知。</translation>
    </message>
    <message>
        <source>“%1” is already the right size for %2 addresses.</source>
        <translation>“%1”的大小已适合 %2 个地址。</translation>
    </message>
    <message>
        <source>“%1” cannot be smaller than a /%2.</source>
        <translation>“%1”不能小于 /%2。</translation>
    </message>
    <message>
        <source>“%1” needs %2 addresses, and half of it would have %3.</source>
        <translation>“%1”需要 %2 个地址，而它的一半只有 %3 个。</translation>
    </message>
    <message>
        <source>Split “%1” into %2 and %3</source>
        <translation>将“%1”拆分为 %2 和 %3</translation>
    </message>
    <message>
        <source>Select the two subnets to join.</source>
        <translation>请选择要合并的两个子网。</translation>
    </message>
    <message>
        <source>“%1” and “%2” are in different networks.</source>
        <translation>“%1”和“%2”位于不同的网络中。</translation>
    </message>
    <message>
        <source>%1 and %2 are not the two halves of one block.</source>
        <translation>%1 和 %2 不是同一地址块的两半。</translation>
    </message>
    <message>
        <source>%1 is free again.</source>
        <translation>%1 已恢复可用。</translation>
    </message>
    <message>
        <source>Join “%1” and “%2” as %3</source>
        <translation>将“%1”和“%2”合并为 %3</translation>
    </message>
    <message>
        <source>An IPv4 range can only move to IPv4, and an IPv6 range to IPv6.</source>
        <translation>IPv4 范围只能移到 IPv4，IPv6 范围只能移到 IPv6。</translation>
    </message>
    <message>
        <source>“%1” has this range already.</source>
        <translation>“%1”已有此范围。</translation>
    </message>
    <message>
        <source>%1 is only referred to here, so its range is not known.</source>
        <translation>%1 在此处仅被引用，因此其范围未知。</translation>
    </message>
    <message>
        <source>It is not known where %1 lies, as its range is “%2”.</source>
        <translation>%1 的范围为“%2”，因此无法确定其位置。</translation>
    </message>
    <message>
        <source>The range of %1 comes from a variable, so it cannot follow.</source>
        <translation>%1 的范围来自变量，因此无法随之移动。</translation>
    </message>
    <message>
        <source>%1 (%2) would not fit in %3.</source>
        <translation>%3 将容纳不下 %1（%2）。</translation>
    </message>
    <message>
        <source>%1 keeps %2, which covers the old range but not the new one.</source>
        <translation>%1 保留 %2，它涵盖旧范围，但不涵盖新范围。</translation>
    </message>
    <message>
        <source>%1 keeps %2, which may mean another network with the same addresses.</source>
        <translation>%1 保留 %2，它可能指的是地址相同的另一个网络。</translation>
    </message>
    <message>
        <source>%1 keeps %2, as it belongs to someone else.</source>
        <translation>%1 属于他人，因此保留 %2。</translation>
    </message>
    <message>
        <source>%1 keeps %2, which comes from a variable.</source>
        <translation>%1 保留 %2，该值来自变量。</translation>
    </message>
    <message>
        <source>%1 keeps %2, which has no place in the smaller range.</source>
        <translation>%1 保留 %2，缩小后的范围容纳不下它。</translation>
    </message>
    <message>
        <source>“%1” has no well-formed range.</source>
        <translation>“%1”没有格式正确的范围。</translation>
    </message>
    <message>
        <source>“%1” has no range %2 that can be moved.</source>
        <translation>“%1”没有可移动的范围 %2。</translation>
    </message>
    <message>
        <source>fix: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <comment>errors, warnings, notes</comment>
        <translation>%1，%2，%3</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n 条提示</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reserved %n range(s).</source>
        <translation>
            <numerusform>已保留 %n 个范围。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n range(s) that the design already has.</source>
        <translation>
            <numerusform>已略过设计中已有的 %n 个范围。</numerusform>
        </translation>
    </message>
    <message>
        <source>Import taken ranges</source>
        <translation>导入已占用的范围</translation>
    </message>
    <message>
        <source>%1 Fix: %2.</source>
        <translation>%1修复：%2。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>%1 is a kind of resource, such as &quot;Subnet&quot;, and %2 the name of what holds it.</extracomment>
        <translation>%2 中的%1</translation>
    </message>
    <message>
        <source>Service range of the cluster</source>
        <translation>群集的服务范围</translation>
    </message>
    <message>
        <source>Pod range of the cluster</source>
        <translation>群集的 Pod 范围</translation>
    </message>
    <message numerus="yes">
        <source>%1 is too small for %n node(s). Take a /%2 or larger, such as %3.</source>
        <translation>
            <numerusform>%1 太小，容纳不下 %n 个节点。请使用 /%2 或更大的范围，例如 %3。</numerusform>
        </translation>
    </message>
    <message>
        <source>A name has 2 to 44 lower-case letters, digits and hyphens. It starts with a letter, and does not end with a hyphen.</source>
        <translation>名称由 2 到 44 个小写字母、数字和连字符组成，须以字母开头，且不能以连字符结尾。</translation>
    </message>
    <message>
        <source>The number of nodes must be from %1 to %2.</source>
        <translation>节点数必须在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>“%1” is not an IPv4 range, such as 10.1.0.0/22.</source>
        <translation>“%1”不是 IPv4 范围（如 10.1.0.0/22）。</translation>
    </message>
    <message>
        <source>AKS with a NAT gateway</source>
        <translation>带 NAT 网关的 AKS</translation>
    </message>
    <message>
        <source>AKS with Azure CNI Overlay, leaving through a NAT gateway</source>
        <translation>使用 Azure CNI 覆盖、通过 NAT 网关出站的 AKS</translation>
    </message>
    <message>
        <source>Private AKS</source>
        <translation>专用 AKS</translation>
    </message>
    <message>
        <source>Private AKS with API Server VNet Integration and a bastion</source>
        <translation>带 API 服务器 VNet 集成和堡垒主机的专用 AKS</translation>
    </message>
    <message>
        <source>AKS spoke on a hub</source>
        <translation>连接到中心网络的 AKS 分支网络</translation>
    </message>
    <message>
        <source>An AKS spoke on an existing hub, leaving through the hub&apos;s firewall</source>
        <translation>连接现有中心网络、通过其防火墙出站的 AKS 分支网络</translation>
    </message>
    <message>
        <source>Dual-stack AKS</source>
        <translation>双堆栈 AKS</translation>
    </message>
    <message>
        <source>AKS with IPv4 and IPv6</source>
        <translation>使用 IPv4 和 IPv6 的 AKS</translation>
    </message>
    <message>
        <source>Public kubeadm</source>
        <translation>公共 kubeadm</translation>
    </message>
    <message>
        <source>A kubeadm cluster with a public API server</source>
        <translation>具有公共 API 服务器的 kubeadm 群集</translation>
    </message>
    <message>
        <source>Private kubeadm</source>
        <translation>专用 kubeadm</translation>
    </message>
    <message>
        <source>A kubeadm cluster with a private API server and a bastion</source>
        <translation>具有专用 API 服务器和堡垒主机的 kubeadm 群集</translation>
    </message>
    <message>
        <source>There is no starter “%1”. The starters are: %2.</source>
        <translation>不存在入门模板“%1”。可用的入门模板有：%2。</translation>
    </message>
    <message>
        <source>The reply:</source>
        <translation>响应：</translation>
    </message>
    <message>
        <source>Onwards:</source>
        <translation>后续路径：</translation>
    </message>
    <message>
        <source>%1: %2 from %3 to %4</source>
        <extracomment>&quot;Blocked: TCP 443 from subnet/spoke/nodes to internet&quot;</extracomment>
        <translation>%1：从 %3 到 %4 的 %2</translation>
    </message>
    <message>
        <source>Its name:</source>
        <translation>其名称：</translation>
    </message>
    <message>
        <source>From each row to each column: + all passes, ~ some passes, ? some may pass, x none passes.</source>
        <translation>从各行到各列：+ 全部通过，~ 部分通过，? 部分可能通过，x 均不通过。</translation>
    </message>
    <message>
        <source>An expectation is about TCP, UDP, ICMP or all three.</source>
        <translation>预期针对 TCP、UDP、ICMP 或全部三者。</translation>
    </message>
    <message>
        <source>Add expectation “%1”</source>
        <translation>添加预期“%1”</translation>
    </message>
    <message>
        <source>Expected NAME=VALUE.</source>
        <translation>应为 NAME=VALUE。</translation>
    </message>
    <message>
        <source>The quotes around the value of %1 do not match.</source>
        <translation>%1 的值两侧的引号不匹配。</translation>
    </message>
    <message>
        <source>%1 · %2 %3</source>
        <extracomment>A field, and the kind and name of its resource.</extracomment>
        <translation>%1 · %2 %3</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>Kept in %1</source>
        <translation>保存在 %1 中</translation>
    </message>
    <message>
        <source>Cannot lock the rehearsal subscription&apos;s file.</source>
        <translation>无法锁定演练订阅的文件。</translation>
    </message>
    <message>
        <source>Cannot read the rehearsal subscription&apos;s file. Delete it to start with an empty subscription.</source>
        <translation>无法读取演练订阅的文件。删除该文件即可从空订阅重新开始。</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>移到 %1</translation>
    </message>
    <message>
        <source>Resize to %1</source>
        <translation>将大小调整为 %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Move %1 and its subnets to %2</source>
        <translation>将 %1 及其子网移到 %2</translation>
    </message>
    <message>
        <source>Give the API server a subnet of its own</source>
        <translation>为 API 服务器提供独立的子网</translation>
    </message>
    <message>
        <source>Turn on API Server VNet Integration</source>
        <translation>启用 API 服务器 VNet 集成</translation>
    </message>
    <message>
        <source>Cluster %1 names an API server subnet, but API Server VNet Integration is off.</source>
        <translation>群集 %1 指定了 API 服务器子网，但未启用 API 服务器 VNet 集成。</translation>
    </message>
    <message>
        <source>Cluster %1 has API Server VNet Integration in your own network, but no subnet for the API server.</source>
        <translation>群集 %1 在你自己的网络中启用了 API 服务器 VNet 集成，但没有供 API 服务器使用的子网。</translation>
    </message>
    <message>
        <source>The API server of cluster %1 needs a subnet to itself, but pool %2 also uses %3.</source>
        <translation>群集 %1 的 API 服务器需要独占一个子网，但节点池 %2 也在使用 %3。</translation>
    </message>
    <message>
        <source>Subnet %1 is a /%2, and an API server needs a /28 or larger.</source>
        <translation>子网 %1 为 /%2，而 API 服务器需要 /28 或更大的子网。</translation>
    </message>
    <message>
        <source>Subnet %1 holds an API server, so it must be delegated to %2.</source>
        <translation>子网 %1 中有 API 服务器，因此必须委派给 %2。</translation>
    </message>
    <message>
        <source>Delegate it to AKS</source>
        <translation>将其委派给 AKS</translation>
    </message>
    <message>
        <source>The API servers of %1 clusters, 9 addresses each, need %2; subnet %3 has %4. Running out takes an API server down.</source>
        <translation>%1 个群集的 API 服务器各需 9 个地址，共需 %2 个；子网 %3 只有 %4 个。地址耗尽会导致 API 服务器停机。</translation>
    </message>
    <message>
        <source>Cluster %1 is in %2, which has no API Server VNet Integration.</source>
        <translation>群集 %1 位于 %2，该区域不提供 API 服务器 VNet 集成。</translation>
    </message>
    <message>
        <source>%1 is encrypted, so the %2 nodes of cluster %3 cannot reach its API server there.</source>
        <translation>%1 已加密，因此群集 %3 的 %2 节点无法访问其中的 API 服务器。</translation>
    </message>
    <message>
        <source>%1 is encrypted, so nodes of generation v4 or later could not reach the API server of cluster %2 there.</source>
        <translation>%1 已加密，因此 v4 或更新一代的节点将无法访问其中群集 %2 的 API 服务器。</translation>
    </message>
    <message>
        <source>Turn encryption off</source>
        <translation>关闭加密</translation>
    </message>
    <message>
        <source>The KMS vault of cluster %1 is private, and only API Server VNet Integration lets the API server reach it. AKS refuses to create the cluster.</source>
        <translation>群集 %1 的 KMS 保管库是专用的，API 服务器只有通过 API 服务器 VNet 集成才能访问它。AKS 会拒绝创建该群集。</translation>
    </message>
    <message>
        <source>The KMS vault of cluster %1 is private, so AKS needs its ARM id.</source>
        <translation>群集 %1 的 KMS 保管库是专用的，因此 AKS 需要其 ARM ID。</translation>
    </message>
    <message>
        <source>An API server subnet is named, but API Server VNet Integration is off.</source>
        <translation>指定了 API 服务器子网，但未启用 API 服务器 VNet 集成。</translation>
    </message>
    <message>
        <source>API Server VNet Integration is on in your own vnet, with no API server subnet.</source>
        <translation>在你自己的虚拟网络中启用了 API 服务器 VNet 集成，但没有 API 服务器子网。</translation>
    </message>
    <message>
        <source>An API server subnet is smaller than /28, is not delegated to AKS, or also holds nodes or pods.</source>
        <translation>API 服务器子网小于 /28、未委派给 AKS，或同时包含节点或 Pod。</translation>
    </message>
    <message>
        <source>An API server subnet has fewer than 9 addresses for each cluster that shares it.</source>
        <translation>API 服务器子网无法为共用它的每个群集提供 9 个地址。</translation>
    </message>
    <message>
        <source>API Server VNet Integration is on in an encrypted vnet, or in qatarcentral. A warning if no pool has machines of generation v4 or later.</source>
        <translation>在加密的虚拟网络中或在 qatarcentral 启用了 API 服务器 VNet 集成。如果没有节点池使用 v4 或更新一代的计算机，则为警告。</translation>
    </message>
    <message>
        <source>KMS uses a private vault without API Server VNet Integration, or without the vault&apos;s id.</source>
        <translation>KMS 使用专用保管库，但缺少 API 服务器 VNet 集成或保管库的 ID。</translation>
    </message>
    <message>
        <source>Rename %1 to AzureBastionSubnet</source>
        <translation>将 %1 重命名为 AzureBastionSubnet</translation>
    </message>
    <message>
        <source>Use AzureBastionSubnet</source>
        <translation>使用 AzureBastionSubnet</translation>
    </message>
    <message>
        <source>Add an AzureBastionSubnet</source>
        <translation>添加 AzureBastionSubnet</translation>
    </message>
    <message>
        <source>Bastion %1 is in subnet %2, but Azure takes only one named AzureBastionSubnet.</source>
        <translation>堡垒主机 %1 位于子网 %2 中，但 Azure 只接受名为 AzureBastionSubnet 的子网。</translation>
    </message>
    <message>
        <source>%1 is too small for AzureBastionSubnet, which must be a /26 or larger.</source>
        <translation>%1 对 AzureBastionSubnet 而言太小，该子网必须为 /26 或更大。</translation>
    </message>
    <message>
        <source>%1 is small for AzureBastionSubnet. Azure has asked for a /26 since November 2021.</source>
        <translation>%1 对 AzureBastionSubnet 而言偏小。自 2021 年 11 月起，Azure 要求使用 /26。</translation>
    </message>
    <message>
        <source>Azure refuses route table %1 on AzureBastionSubnet, whatever its routes are.</source>
        <translation>无论包含哪些路由，Azure 都会拒绝在 AzureBastionSubnet 上使用路由表 %1。</translation>
    </message>
    <message>
        <source>Bastion %1 has the %2 SKU, but needs %3 for: %4.</source>
        <translation>堡垒主机 %1 的 SKU 为 %2，但以下功能需要 %3：%4。</translation>
    </message>
    <message>
        <source>Raise the SKU to %1</source>
        <translation>将 SKU 提升到 %1</translation>
    </message>
    <message>
        <source>The number of scale units of %1 is %2, and Azure takes from %3 to %4.</source>
        <translation>%1 的缩放单元数为 %2，而 Azure 只接受 %3 到 %4。</translation>
    </message>
    <message>
        <source>Bastion %1 needs a Standard, static address, which %2 is not.</source>
        <translation>堡垒主机 %1 需要 Standard 静态地址，而 %2 不符合要求。</translation>
    </message>
    <message>
        <source>Replace it with a new public IP</source>
        <translation>将其替换为新的公共 IP</translation>
    </message>
    <message>
        <source>%1 has bastion %2 already, and a vnet takes only one.</source>
        <translation>%1 已有堡垒主机 %2，而一个虚拟网络只能有一个。</translation>
    </message>
    <message>
        <source>Remove bastion %1</source>
        <translation>移除堡垒主机 %1</translation>
    </message>
    <message>
        <source>A bastion&apos;s subnet is not named AzureBastionSubnet.</source>
        <translation>堡垒主机的子网未命名为 AzureBastionSubnet。</translation>
    </message>
    <message>
        <source>AzureBastionSubnet is a /28 or smaller.</source>
        <translation>AzureBastionSubnet 为 /28 或更小。</translation>
    </message>
    <message>
        <source>AzureBastionSubnet is a /27, below the documented /26.</source>
        <translation>AzureBastionSubnet 为 /27，小于文档要求的 /26。</translation>
    </message>
    <message>
        <source>AzureBastionSubnet has a route table.</source>
        <translation>AzureBastionSubnet 关联了路由表。</translation>
    </message>
    <message>
        <source>A bastion uses a feature that its SKU lacks, has scale units outside 2 to 50 or an address that is not Standard and static, or is the second in its vnet.</source>
        <translation>堡垒主机使用了其 SKU 不具备的功能、缩放单元数不在 2 到 50 之间、地址不是 Standard 静态地址，或是所在虚拟网络中的第二个堡垒主机。</translation>
    </message>
    <message>
        <source>TCP %1 from %2</source>
        <translation>来自 %2 的 TCP %1</translation>
    </message>
    <message>
        <source>TCP %1 to %2</source>
        <translation>发往 %2 的 TCP %1</translation>
    </message>
    <message>
        <source>%1 (denied by %2)</source>
        <translation>%1（被 %2 拒绝）</translation>
    </message>
    <message>
        <source>Add the rules that Bastion needs</source>
        <translation>添加 Bastion 所需的规则</translation>
    </message>
    <message>
        <source>Security group %1 has no rule of its own for traffic that Bastion needs, so Azure may refuse it: %2.</source>
        <translation>安全组 %1 没有针对 Bastion 所需流量的自定义规则，因此 Azure 可能会拒绝它：%2。</translation>
    </message>
    <message>
        <source>Security group %1 blocks traffic that Bastion needs, so Azure refuses it: %2.</source>
        <translation>安全组 %1 阻止了 Bastion 所需的流量，因此 Azure 会拒绝它：%2。</translation>
    </message>
    <message>
        <source>The security group on AzureBastionSubnet denies traffic that Bastion needs.</source>
        <translation>AzureBastionSubnet 上的安全组拒绝了 Bastion 所需的流量。</translation>
    </message>
    <message>
        <source>That traffic passes only through default rules, or port 80 to the internet is denied.</source>
        <translation>该流量仅靠默认规则通过，或到 Internet 的端口 80 被拒绝。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>Grow to %1</source>
        <translation>扩大到 %1</translation>
    </message>
    <message>
        <source>Add %1 to %2, and move there</source>
        <translation>向 %2 添加 %1，并移到该范围</translation>
    </message>
    <message>
        <source>Switch to CNI Overlay</source>
        <translation>切换到 CNI 覆盖</translation>
    </message>
    <message>
        <source>Put pool %1 in %2</source>
        <translation>将节点池 %1 放入 %2</translation>
    </message>
    <message>
        <source>Put the other pools in %1</source>
        <translation>将其他节点池放入 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) plus %1 surge</source>
        <translation>
            <numerusform>%n 个节点加 %1 个激增节点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 pods each,</source>
        <translation>%1（每个节点 %2 个 Pod）</translation>
    </message>
    <message>
        <source>%1, %2 addresses each,</source>
        <translation>%1（每个节点 %2 个地址）</translation>
    </message>
    <message numerus="yes">
        <source>%n private endpoint(s)</source>
        <translation>
            <numerusform>%n 个专用终结点</numerusform>
        </translation>
    </message>
    <message>
        <source> and </source>
        <translation>和 </translation>
    </message>
    <message>
        <source>Subnet %1 is too small: %2 need %3 addresses; the subnet has %4.</source>
        <translation>子网 %1 太小：%2共需 %3 个地址，而子网只有 %4 个。</translation>
    </message>
    <message>
        <source>Subnet %1 fits its pools now, but an upgrade or scale-out will fail: %2 need %3 addresses; the subnet has %4.</source>
        <translation>子网 %1 目前容纳得下其节点池，但升级或横向扩展将失败：%2共需 %3 个地址，而子网只有 %4 个。</translation>
    </message>
    <message>
        <source>%1 is too small: each node takes a /24, so it holds %2, and the pools reach %3.</source>
        <translation>%1太小：每个节点占用一个 /24，因此只能容纳 %2，而节点池将达到 %3 个。</translation>
    </message>
    <message>
        <source>%1 fits the pools now, but an upgrade or scale-out will fail: each node takes a /24, so it holds %2, and the pools reach %3.</source>
        <translation>%1目前容纳得下节点池，但升级或横向扩展将失败：每个节点占用一个 /24，因此只能容纳 %2，而节点池将达到 %3。</translation>
    </message>
    <message>
        <source>The nodes and pods of the pools in a subnet need more addresses than it has.</source>
        <translation>子网中各节点池的节点和 Pod 所需的地址超过了子网的容量。</translation>
    </message>
    <message>
        <source>A subnet holds its pools now, but not at their peak with the surge nodes of an upgrade.</source>
        <translation>子网目前容纳得下其节点池，但达到峰值并加上升级的激增节点后则容纳不下。</translation>
    </message>
    <message>
        <source>The pod range has fewer /24 blocks than the cluster has nodes, or with overlay may have.</source>
        <translation>Pod 范围中的 /24 地址块少于群集的节点数；使用覆盖网络时，则少于可能达到的节点数。</translation>
    </message>
    <message>
        <source>The pod range holds the nodes now, but not at their peak with the surge nodes of an upgrade.</source>
        <translation>Pod 范围目前容纳得下这些节点，但达到峰值并加上升级的激增节点后则容纳不下。</translation>
    </message>
    <message>
        <source>Rename to %1</source>
        <translation>重命名为 %1</translation>
    </message>
    <message>
        <source>CAPZ refuses the name “%1”. Use ASCII letters, digits, “_”, “.” and “-”.</source>
        <translation>CAPZ 会拒绝名称“%1”。请使用 ASCII 字母、数字、“_”、“.”和“-”。</translation>
    </message>
    <message>
        <source>CAPZ refuses the resource group “%1”. Use ASCII letters, digits, “_”, “.”, “-” and parentheses.</source>
        <translation>CAPZ 会拒绝资源组“%1”。请使用 ASCII 字母、数字、“_”、“.”、“-”和圆括号。</translation>
    </message>
    <message>
        <source>CAPZ does not take “%1” for “%2”. The choices are: %3.</source>
        <translation>CAPZ 不接受“%1”作为“%2”的值。可选值有：%3。</translation>
    </message>
    <message>
        <source>Change to “%1”</source>
        <translation>更改为“%1”</translation>
    </message>
    <message>
        <source>“%1” is %2, and CAPZ takes from %3 to %4.</source>
        <translation>“%1”为 %2，而 CAPZ 只接受 %3 到 %4。</translation>
    </message>
    <message>
        <source>CAPZ refuses the cluster name “%1”. Use 2 to 44 lower-case letters, digits and “-”, with no “-” at either end.</source>
        <translation>CAPZ 会拒绝群集名称“%1”。请使用 2 到 44 个小写字母、数字和“-”，且首尾不能是“-”。</translation>
    </message>
    <message>
        <source>CAPZ refuses the cluster name “%1”, as it holds “microsoft” or “windows”.</source>
        <translation>CAPZ 会拒绝群集名称“%1”，因为其中含有“microsoft”或“windows”。</translation>
    </message>
    <message>
        <source>Kubernetes refuses the cluster name “%1”. Use lower-case letters, digits and “-”.</source>
        <translation>Kubernetes 会拒绝群集名称“%1”。请使用小写字母、数字和“-”。</translation>
    </message>
    <message>
        <source>The DNS prefix defaults to the name, “%1”, which CAPZ refuses. It takes 2 to 54 letters, digits and “-”.</source>
        <translation>DNS 前缀默认取名称“%1”，而 CAPZ 会拒绝该值。它只接受 2 到 54 个字母、数字和“-”。</translation>
    </message>
    <message>
        <source>CAPZ refuses the DNS prefix “%1”. Use 2 to 54 letters, digits and “-”, with no “-” at either end.</source>
        <translation>CAPZ 会拒绝 DNS 前缀“%1”。请使用 2 到 54 个字母、数字和“-”，且首尾不能是“-”。</translation>
    </message>
    <message>
        <source>CAPZ refuses “%1” as the subnet of a pool. It takes 2 to 80 letters, digits, “_”, “.” and “-”, with a letter or digit at both ends.</source>
        <translation>CAPZ 会拒绝将“%1”用作节点池的子网。它只接受 2 到 80 个字母、数字、“_”、“.”和“-”，且首尾须为字母或数字。</translation>
    </message>
    <message>
        <source>%1 %2 needs an identityRef that names the AzureClusterIdentity with which CAPZ signs in.</source>
        <translation>%1 %2 需要 identityRef，用于指定 CAPZ 登录所用的 AzureClusterIdentity。</translation>
    </message>
    <message>
        <source>The identityRef of cluster %1 must have the kind AzureClusterIdentity.</source>
        <translation>群集 %1 的 identityRef 的类型必须是 AzureClusterIdentity。</translation>
    </message>
    <message>
        <source>Make it the control plane subnet</source>
        <translation>将其设为控制平面子网</translation>
    </message>
    <message>
        <source>Make it a node subnet</source>
        <translation>将其设为节点子网</translation>
    </message>
    <message>
        <source>Subnet %1 is the second with the role %2, and CAPZ takes one.</source>
        <translation>子网 %1 是第二个角色为 %2 的子网，而 CAPZ 只接受一个。</translation>
    </message>
    <message>
        <source>Subnet %1 needs a role: node, control-plane, bastion or cluster.</source>
        <translation>子网 %1 需要一个角色：node、control-plane、bastion 或 cluster。</translation>
    </message>
    <message>
        <source>Subnet %1 has the role “%2”, and CAPZ takes node, control-plane, bastion or cluster.</source>
        <translation>子网 %1 的角色为“%2”，而 CAPZ 只接受 node、control-plane、bastion 或 cluster。</translation>
    </message>
    <message>
        <source>Cluster %1 names a resource group for its private DNS zone, so CAPZ wants the zone&apos;s name too.</source>
        <translation>群集 %1 为其专用 DNS 区域指定了资源组，因此 CAPZ 还要求提供区域名称。</translation>
    </message>
    <message>
        <source>Remove the zone&apos;s group</source>
        <translation>移除区域的资源组</translation>
    </message>
    <message>
        <source>Cluster %1 has a public API server, and CAPZ takes a private DNS zone only for an internal one.</source>
        <translation>群集 %1 的 API 服务器是公共的，而 CAPZ 只允许内部 API 服务器使用专用 DNS 区域。</translation>
    </message>
    <message>
        <source>Remove the zone</source>
        <translation>移除区域</translation>
    </message>
    <message>
        <source>“%1” is not a DNS name. Use labels of at most 63 letters, digits, “_” and “-”, joined by “.”.</source>
        <translation>“%1”不是 DNS 名称。请使用以“.”连接的标签，每个标签最多 63 个字母、数字、“_”和“-”。</translation>
    </message>
    <message>
        <source>Azure refuses the private DNS zone “%1”, which has only one label.</source>
        <translation>Azure 会拒绝专用 DNS 区域“%1”，因为它只有一个标签。</translation>
    </message>
    <message>
        <source>CAPZ refuses the name of a cluster, its DNS prefix, its vnet&apos;s resource group or a pool&apos;s subnet.</source>
        <translation>CAPZ 会拒绝群集、其 DNS 前缀、其虚拟网络的资源组或节点池子网的名称。</translation>
    </message>
    <message>
        <source>A manifest has no identityRef, or an AzureCluster&apos;s is not of the kind AzureClusterIdentity.</source>
        <translation>清单没有 identityRef，或 AzureCluster 的 identityRef 类型不是 AzureClusterIdentity。</translation>
    </message>
    <message>
        <source>A subnet has no role or an unknown one, or is the second with the role control-plane or cluster.</source>
        <translation>子网没有角色或角色未知，或是第二个角色为 control-plane 或 cluster 的子网。</translation>
    </message>
    <message>
        <source>A kubeadm cluster&apos;s private DNS zone is malformed or beside a public API server, or has a group and no name.</source>
        <translation>kubeadm 群集的专用 DNS 区域格式有误、与公共 API 服务器同用，或有资源组而无名称。</translation>
    </message>
    <message>
        <source>%1 lists the endpoint %2 twice, which Kubernetes refuses.</source>
        <translation>%1 两次列出终结点 %2，Kubernetes 会拒绝。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>AzureCluster refuses %1, although Azure has it. To keep it, create the network first.</source>
        <translation>虽然 Azure 支持 %1，但 AzureCluster 会拒绝它。如需保留，请先创建网络。</translation>
    </message>
    <message>
        <source>CAPZ cannot create a service endpoint “%1”. Did you mean “%2”?</source>
        <translation>CAPZ 无法创建服务终结点“%1”。是否是指“%2”？</translation>
    </message>
    <message>
        <source>“%1” is not a service endpoint that Netloom knows. Those are: %2.</source>
        <translation>“%1”不是 Netloom 已知的服务终结点。已知的有：%2。</translation>
    </message>
    <message>
        <source>The location %1 is listed twice, which CAPZ refuses.</source>
        <translation>位置 %1 列出了两次，CAPZ 会拒绝。</translation>
    </message>
    <message>
        <source>“%1” is not a region that Netloom knows, nor *.</source>
        <translation>“%1”既不是 Netloom 已知的区域，也不是 *。</translation>
    </message>
    <message>
        <source>CAPZ refuses the location “%1”. It takes a region&apos;s id, such as %2, or *.</source>
        <translation>CAPZ 会拒绝位置“%1”。它只接受区域 ID（如 %2）或 *。</translation>
    </message>
    <message>
        <source>CAPZ needs at least one location for the endpoint %1.</source>
        <translation>CAPZ 要求终结点 %1 至少有一个位置。</translation>
    </message>
    <message>
        <source>In %1, “%2” must be a list.</source>
        <translation>在 %1 中，“%2”必须是列表。</translation>
    </message>
    <message>
        <source>AzureCluster refuses %1. Apply the network first, and export cluster %2 with the network as existing.</source>
        <translation>AzureCluster 会拒绝 %1。请先应用网络，再以现有网络导出群集 %2。</translation>
    </message>
    <message>
        <source>CAPZ does not manage %1, so it ignores the service endpoints of %2.</source>
        <translation>CAPZ 不管理 %1，因此会忽略 %2 的服务终结点。</translation>
    </message>
    <message>
        <source>%1 is in a resource group of its own. If it exists already, CAPZ ignores the service endpoints of %2.</source>
        <translation>%1 位于单独的资源组中。如果它已存在，CAPZ 会忽略 %2 的服务终结点。</translation>
    </message>
    <message>
        <source>CAPZ needs a connection with a privateLinkServiceID for private endpoint %1.</source>
        <translation>CAPZ 要求专用终结点 %1 具有带 privateLinkServiceID 的连接。</translation>
    </message>
    <message>
        <source>CAPZ refuses “%1” as a private endpoint&apos;s target. It takes a resource&apos;s whole ARM id.</source>
        <translation>CAPZ 会拒绝将“%1”用作专用终结点的目标。它只接受资源的完整 ARM ID。</translation>
    </message>
    <message>
        <source>A request message may have at most 140 characters.</source>
        <translation>请求消息最多只能有 140 个字符。</translation>
    </message>
    <message>
        <source>“%1” must be an IP address, not “%2”.</source>
        <translation>“%1”必须是 IP 地址，而不是“%2”。</translation>
    </message>
    <message>
        <source>A service endpoint in a CAPZ manifest is unknown, repeated or, in an AzureCluster, Microsoft.Storage.Global, or has missing or wrong locations. A warning for that service in a drawn design, and for endpoints in a vnet that CAPZ does not manage.</source>
        <translation>CAPZ 清单中的服务终结点未知、重复、在 AzureCluster 中为 Microsoft.Storage.Global，或其位置缺失或有误。对于所绘设计中的该服务，以及不由 CAPZ 管理的虚拟网络中的终结点，则为警告。</translation>
    </message>
    <message>
        <source>A private endpoint in a CAPZ manifest has no connection, or a name, target, message or address that is refused.</source>
        <translation>CAPZ 清单中的专用终结点没有连接，或其名称、目标、消息或地址会被拒绝。</translation>
    </message>
    <message>
        <source>%1 has no place for %2, so Kubernetes refuses or drops it.</source>
        <translation>%1 无法容纳 %2，因此 Kubernetes 会拒绝或丢弃它。</translation>
    </message>
    <message>
        <source>In %1, “%2” must hold keys and their values.</source>
        <translation>在 %1 中，“%2”必须包含键及其值。</translation>
    </message>
    <message>
        <source>In %1, “%2” must be a whole number, without quotes.</source>
        <translation>在 %1 中，“%2”必须是不带引号的整数。</translation>
    </message>
    <message>
        <source>In %1, “%2” must be true or false, without quotes.</source>
        <translation>在 %1 中，“%2”必须是不带引号的 true 或 false。</translation>
    </message>
    <message>
        <source>In %1, “%2” must be a string, so this value needs quotes.</source>
        <translation>在 %1 中，“%2”必须是字符串，因此该值需要加引号。</translation>
    </message>
    <message>
        <source>In %1, “%2” takes one string, not a list or a map.</source>
        <translation>在 %1 中，“%2”只接受一个字符串，不接受列表或映射。</translation>
    </message>
    <message>
        <source>Put it in quotes</source>
        <translation>为其加上引号</translation>
    </message>
    <message>
        <source>Remove the quotes</source>
        <translation>移除引号</translation>
    </message>
    <message>
        <source>%1 has no field “%2” in “%3”. Did you mean “%4”?</source>
        <translation>%1 的“%3”中没有字段“%2”。是否是指“%4”？</translation>
    </message>
    <message>
        <source>%1 has no field “%2” in “%3”. There is one in “%4”.</source>
        <translation>%1 的“%3”中没有字段“%2”。“%4”中有该字段。</translation>
    </message>
    <message>
        <source>%1 has no field “%2” in “%3”, so Kubernetes refuses or drops it.</source>
        <translation>%1 的“%3”中没有字段“%2”，因此 Kubernetes 会拒绝或丢弃它。</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>移除“%1”</translation>
    </message>
    <message>
        <source>An AzureCluster, an AzureManagedControlPlane or a template of one has a field that CAPZ does not.</source>
        <translation>AzureCluster、AzureManagedControlPlane 或其模板含有 CAPZ 中不存在的字段。</translation>
    </message>
    <message>
        <source>A value in such an object has the wrong type, as a port without quotes has.</source>
        <translation>此类对象中某个值的类型有误，例如端口未加引号。</translation>
    </message>
    <message>
        <source>Declare that %1 is on</source>
        <translation>声明 %1 已启用</translation>
    </message>
    <message>
        <source>Cluster %1 has an extended location, which CAPZ refuses unless its feature gate %2 is on (%3=true).</source>
        <translation>群集 %1 具有扩展位置，除非启用功能门控 %2（%3=true），否则 CAPZ 会拒绝。</translation>
    </message>
    <message>
        <source>The public API server of cluster %1 also has a private address, which CAPZ refuses unless its feature gate %2 is on (%3=true).</source>
        <translation>群集 %1 的公共 API 服务器还具有专用地址，除非启用功能门控 %2（%3=true），否则 CAPZ 会拒绝。</translation>
    </message>
    <message>
        <source>Remove the private address</source>
        <translation>移除专用地址</translation>
    </message>
    <message>
        <source>The public API server of cluster %1 has %2 public IPs in its frontends, and CAPZ takes exactly one.</source>
        <translation>群集 %1 的公共 API 服务器在其前端中有 %2 个公共 IP，而 CAPZ 要求恰好一个。</translation>
    </message>
    <message>
        <source>The public API server of cluster %1 must have a frontendIPsCount of 1.</source>
        <translation>群集 %1 的公共 API 服务器的 frontendIPsCount 必须为 1。</translation>
    </message>
    <message>
        <source>With the gate APIServerILB, CAPZ gives the API server a private address by default. %1</source>
        <translation>启用门控 APIServerILB 后，CAPZ 默认会为 API 服务器提供专用地址。%1</translation>
    </message>
    <message>
        <source>The API server of cluster %1 is internal, so CAPZ refuses a public IP for it.</source>
        <translation>群集 %1 的 API 服务器是内部的，因此 CAPZ 会拒绝为其配置公共 IP。</translation>
    </message>
    <message>
        <source>Remove the public IP</source>
        <translation>移除公共 IP</translation>
    </message>
    <message>
        <source>The internal API server of cluster %1 takes one private address, on its first frontend.</source>
        <translation>群集 %1 的内部 API 服务器只接受一个专用地址，且须位于第一个前端。</translation>
    </message>
    <message>
        <source>Cluster %1 lists a frontend for its internal API server, so that needs a privateIP.</source>
        <translation>群集 %1 为其内部 API 服务器列出了前端，因此该前端需要 privateIP。</translation>
    </message>
    <message>
        <source>Each frontend of a load balancer needs a name.</source>
        <translation>负载均衡器的每个前端都需要名称。</translation>
    </message>
    <message>
        <source>Zone %1 is listed twice, which Kubernetes refuses.</source>
        <translation>可用性区域 %1 列出了两次，Kubernetes 会拒绝。</translation>
    </message>
    <message>
        <source>Remove that load balancer</source>
        <translation>移除该负载均衡器</translation>
    </message>
    <message>
        <source>The control plane of cluster %1 leaves by its public load balancer, so CAPZ refuses an outbound one for it.</source>
        <translation>群集 %1 的控制平面通过其公共负载均衡器出站，因此 CAPZ 会拒绝为其配置出站负载均衡器。</translation>
    </message>
    <message>
        <source>An extended location needs the gate EdgeZone, or a public API server&apos;s private address the gate APIServerILB, and the cluster&apos;s featureGates do not declare it on.</source>
        <translation>扩展位置需要门控 EdgeZone，公共 API 服务器的专用地址需要门控 APIServerILB，而群集的 featureGates 未声明已启用。</translation>
    </message>
    <message>
        <source>The API server&apos;s load balancer has a name, timeout or frontends that CAPZ refuses, or any load balancer such zones.</source>
        <translation>API 服务器负载均衡器的名称、超时或前端，或任一负载均衡器的可用性区域会被 CAPZ 拒绝。</translation>
    </message>
    <message>
        <source>A public control plane has an outbound load balancer, or one has over 16 IPs or a timeout outside 4 to 30.</source>
        <translation>公共控制平面具有出站负载均衡器，或出站负载均衡器的 IP 超过 16 个或超时不在 4 到 30 之间。</translation>
    </message>
    <message>
        <source>Cluster %1 has %2 ranges in “%3”. AzureManagedControlPlane takes one, so it has no dual stack.</source>
        <translation>群集 %1 的“%3”中有 %2 个范围。AzureManagedControlPlane 只接受一个，因此不支持双堆栈。</translation>
    </message>
    <message>
        <source>Keep only %1</source>
        <translation>仅保留 %1</translation>
    </message>
    <message>
        <source>Cluster %1 has a DNS address, so CAPZ wants a service range in its Cluster too.</source>
        <translation>群集 %1 有 DNS 地址，因此 CAPZ 还要求其 Cluster 中有服务范围。</translation>
    </message>
    <message>
        <source>Remove the DNS address</source>
        <translation>移除 DNS 地址</translation>
    </message>
    <message>
        <source>The DNS address of cluster %1 is %2, and CAPZ takes only one that ends in .10.</source>
        <translation>群集 %1 的 DNS 地址为 %2，而 CAPZ 只接受以 .10 结尾的地址。</translation>
    </message>
    <message>
        <source>Cluster %1 has the Cilium data plane, which CAPZ takes only with overlay and the network policy cilium.</source>
        <translation>群集 %1 使用 Cilium 数据平面，而 CAPZ 要求它必须搭配覆盖网络和网络策略 cilium。</translation>
    </message>
    <message>
        <source>Use the network policy cilium</source>
        <translation>使用网络策略 cilium</translation>
    </message>
    <message>
        <source>Cluster %1 has the network policy cilium, which CAPZ refuses with the data plane azure.</source>
        <translation>群集 %1 的网络策略为 cilium，而 CAPZ 会拒绝将其与数据平面 azure 同用。</translation>
    </message>
    <message>
        <source>Use the Cilium data plane</source>
        <translation>使用 Cilium 数据平面</translation>
    </message>
    <message>
        <source>The load balancer of cluster %1 has several sources of outbound IPs (%2), and CAPZ takes one.</source>
        <translation>群集 %1 的负载均衡器有多个出站 IP 来源（%2），而 CAPZ 只接受一个。</translation>
    </message>
    <message>
        <source>Keep only “%1”</source>
        <translation>仅保留“%1”</translation>
    </message>
    <message>
        <source>CAPZ refuses the authorized range “%1”. Write an address and a length, as in 203.0.113.7/32.</source>
        <translation>CAPZ 会拒绝授权范围“%1”。请写出地址和长度，如 203.0.113.7/32。</translation>
    </message>
    <message>
        <source>Cluster %1 is public, and CAPZ takes a private DNS zone only for a private cluster.</source>
        <translation>群集 %1 是公共群集，而 CAPZ 只允许专用群集使用专用 DNS 区域。</translation>
    </message>
    <message>
        <source>Make the cluster private</source>
        <translation>将群集设为专用</translation>
    </message>
    <message>
        <source>CAPZ refuses the private DNS zone of cluster %1. Its id must end like privateDnsZones/privatelink.REGION.azmk8s.io, in that case.</source>
        <translation>CAPZ 会拒绝群集 %1 的专用 DNS 区域。其 ID 的结尾必须形如 privateDnsZones/privatelink.REGION.azmk8s.io，且大小写一致。</translation>
    </message>
    <message>
        <source>An AzureManagedControlPlane has several pod or service ranges, or a DNS address that does not end in .10 or has no service range.</source>
        <translation>AzureManagedControlPlane 有多个 Pod 范围或服务范围，或其 DNS 地址不以 .10 结尾或没有对应的服务范围。</translation>
    </message>
    <message>
        <source>It has a policy, outbound type or SKU that CAPZ lacks, or Cilium&apos;s data plane, policy and overlay do not go together.</source>
        <translation>它使用了 CAPZ 不支持的策略、出站类型或 SKU，或 Cilium 的数据平面、策略与覆盖网络不匹配。</translation>
    </message>
    <message>
        <source>Its load balancer has a number out of bounds, or several sources of outbound IPs.</source>
        <translation>其负载均衡器的某个数值越界，或有多个出站 IP 来源。</translation>
    </message>
    <message>
        <source>One of its authorized ranges has no length, or its own private DNS zone is misnamed or on a public cluster.</source>
        <translation>其某个授权范围没有长度，或其自有专用 DNS 区域名称有误或用于公共群集。</translation>
    </message>
    <message>
        <source>Rule %1 has both “source” and “sources”, and CAPZ takes only one of the two.</source>
        <translation>规则 %1 同时有“source”和“sources”，而 CAPZ 只接受其中之一。</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>保留 %1</translation>
    </message>
    <message>
        <source>Rule %1 has no “%2”. CAPZ has no default for it, and Azure needs one.</source>
        <translation>规则 %1 没有“%2”。CAPZ 对此没有默认值，而 Azure 需要该值。</translation>
    </message>
    <message>
        <source>CAPZ does not manage %1, so it ignores the rules of %2, and does not open the API port.</source>
        <translation>CAPZ 不管理 %1，因此会忽略 %2 的规则，也不会开放 API 端口。</translation>
    </message>
    <message>
        <source>%1 is in a resource group of its own. If it exists already, CAPZ ignores the rules of %2.</source>
        <translation>%1 位于单独的资源组中。如果它已存在，CAPZ 会忽略 %2 的规则。</translation>
    </message>
    <message>
        <source>Bastion %1 has tunneling, which CAPZ takes only with the Standard SKU.</source>
        <translation>堡垒主机 %1 启用了隧道，而 CAPZ 只允许 Standard SKU 使用隧道。</translation>
    </message>
    <message>
        <source>Remove the second peering</source>
        <translation>移除第二个对等互连</translation>
    </message>
    <message>
        <source>%1 lists a peering with %2 twice, and only one is possible.</source>
        <translation>%1 两次列出与 %2 的对等互连，而只能有一个。</translation>
    </message>
    <message>
        <source>A rule in an AzureCluster has a protocol other than Tcp, Udp, Icmp or *, has both source and sources, or lacks ports or addresses.</source>
        <translation>AzureCluster 中的规则使用了 Tcp、Udp、Icmp 或 * 以外的协议、同时有 source 和 sources，或缺少端口或地址。</translation>
    </message>
    <message>
        <source>An AzureCluster lists security rules for a vnet that is marked as existing or has ids. A note if the vnet only has a group of its own.</source>
        <translation>AzureCluster 为标为现有资源或具有 ID 的虚拟网络列出了安全规则。如果虚拟网络只是位于单独的资源组中，则为提示。</translation>
    </message>
    <message>
        <source>The bastion of an AzureCluster is neither Basic nor Standard, or is Basic with tunneling.</source>
        <translation>AzureCluster 的堡垒主机既不是 Basic 也不是 Standard，或是启用了隧道的 Basic。</translation>
    </message>
    <message>
        <source>An AzureCluster lists one remote vnet twice.</source>
        <translation>AzureCluster 两次列出同一个远程虚拟网络。</translation>
    </message>
    <message>
        <source>Add the role assignments</source>
        <translation>添加角色分配</translation>
    </message>
    <message>
        <source>Use a user-assigned identity, with its roles</source>
        <translation>使用用户分配的标识及其角色</translation>
    </message>
    <message>
        <source>The pod range of cluster %1 (%2)</source>
        <translation>群集 %1 的 Pod 范围（%2）</translation>
    </message>
    <message>
        <source>The service range of cluster %1 (%2)</source>
        <translation>群集 %1 的服务范围（%2）</translation>
    </message>
    <message>
        <source>The default pod range of cluster %1 (%2)</source>
        <translation>群集 %1 的默认 Pod 范围（%2）</translation>
    </message>
    <message>
        <source>The default service range of cluster %1 (%2)</source>
        <translation>群集 %1 的默认服务范围（%2）</translation>
    </message>
    <message>
        <source>Move pods to %1</source>
        <translation>将 Pod 移到 %1</translation>
    </message>
    <message>
        <source>Move services to %1</source>
        <translation>将服务移到 %1</translation>
    </message>
    <message>
        <source>Widen the pod range to %1</source>
        <translation>将 Pod 范围扩大到 %1</translation>
    </message>
    <message>
        <source>Cluster %1 sets no service range, and AKS&apos;s default, %2, overlaps subnet %3 (%4). AKS refuses to create the cluster.</source>
        <translation>群集 %1 未设置服务范围，而 AKS 的默认值 %2 与子网 %3（%4）重叠。AKS 会拒绝创建该群集。</translation>
    </message>
    <message>
        <source>The service range of cluster %1, %2, overlaps subnet %3 (%4). AKS refuses to create the cluster.</source>
        <translation>群集 %1 的服务范围 %2 与子网 %3（%4）重叠。AKS 会拒绝创建该群集。</translation>
    </message>
    <message>
        <source>%1 overlaps subnet %2 (%3). AKS refuses to create the cluster.</source>
        <translation>%1与子网 %2（%3）重叠。AKS 会拒绝创建该群集。</translation>
    </message>
    <message>
        <source>%1 overlaps its service range (%2). AKS refuses to create the cluster.</source>
        <translation>%1与其服务范围（%2）重叠。AKS 会拒绝创建该群集。</translation>
    </message>
    <message>
        <source>%1 overlaps %2 (%3), so pods cannot reach the addresses that the two share.</source>
        <translation>%1与 %2（%3）重叠，因此 Pod 无法访问重叠部分的地址。</translation>
    </message>
    <message>
        <source>%1 overlaps %2, the network that AKS makes for a cluster that names no subnet.</source>
        <translation>%1与 %2 重叠，后者是 AKS 为未指定子网的群集创建的网络。</translation>
    </message>
    <message>
        <source>%1 takes %2, which AKS keeps for itself. AKS refuses to create the cluster.</source>
        <translation>%1占用了 AKS 保留自用的 %2。AKS 会拒绝创建该群集。</translation>
    </message>
    <message>
        <source>Subnet %1 takes %2, which AKS keeps for itself, so no cluster can use it.</source>
        <translation>子网 %1 占用了 AKS 保留自用的 %2，因此任何群集都无法使用该子网。</translation>
    </message>
    <message>
        <source>%1 takes %2, which AKS keeps for itself, so its clusters cannot reach those addresses.</source>
        <translation>%1 占用了 AKS 保留自用的 %2，因此其中的群集无法访问这些地址。</translation>
    </message>
    <message>
        <source>Shrink the service range to %1</source>
        <translation>将服务范围缩小到 %1</translation>
    </message>
    <message>
        <source>%1 is larger than the /%2 that AKS allows.</source>
        <translation>%1大于 AKS 允许的 /%2。</translation>
    </message>
    <message>
        <source>%1 is a /12, and AKS asks for a smaller one.</source>
        <translation>%1为 /12，而 AKS 要求更小的范围。</translation>
    </message>
    <message>
        <source>%1 is not private. AKS may refuse it, and pods cannot reach its real owner.</source>
        <translation>%1不是专用范围。AKS 可能会拒绝它，且 Pod 无法访问这些地址的真正所有者。</translation>
    </message>
    <message>
        <source>The DNS address of cluster %1, %2, is the network, first or last address of its service range (%3), and AKS refuses those.</source>
        <translation>群集 %1 的 DNS 地址 %2 是其服务范围（%3）的网络地址、第一个地址或最后一个地址，AKS 会拒绝这些地址。</translation>
    </message>
    <message>
        <source>The DNS address of cluster %1, %2, is outside its service range (%3).</source>
        <translation>群集 %1 的 DNS 地址 %2 不在其服务范围（%3）内。</translation>
    </message>
    <message>
        <source>Cluster %1 sets no DNS address, and the default, %2, does not suit its service range (%3).</source>
        <translation>群集 %1 未设置 DNS 地址，而默认值 %2 不适合其服务范围（%3）。</translation>
    </message>
    <message>
        <source>The pods of cluster %1 take their addresses from a subnet, so its pod range has no effect.</source>
        <translation>群集 %1 的 Pod 从子网获取地址，因此其 Pod 范围不起作用。</translation>
    </message>
    <message>
        <source>Remove the pod range</source>
        <translation>移除 Pod 范围</translation>
    </message>
    <message>
        <source>A cluster&apos;s service range, or the default 10.0.0.0/16, overlaps any subnet of its vnet.</source>
        <translation>群集的服务范围（或默认值 10.0.0.0/16）与其虚拟网络中的任一子网重叠。</translation>
    </message>
    <message>
        <source>With overlay or kubenet, the pod range overlaps a subnet of the vnet, or the service range.</source>
        <translation>使用覆盖网络或 kubenet 时，Pod 范围与虚拟网络的子网或服务范围重叠。</translation>
    </message>
    <message>
        <source>The pod or service range overlaps free space of the vnet, a peer, or a range in use elsewhere.</source>
        <translation>Pod 范围或服务范围与虚拟网络的可用空间、对等网络或别处占用的范围重叠。</translation>
    </message>
    <message>
        <source>A cluster names no subnet, and its pod or service range overlaps 10.224.0.0/12.</source>
        <translation>群集未指定子网，且其 Pod 范围或服务范围与 10.224.0.0/12 重叠。</translation>
    </message>
    <message>
        <source>A cluster&apos;s range or subnet overlaps 169.254.0.0/16, 172.30.0.0/15 or 192.0.2.0/24. A warning for other space of its vnet.</source>
        <translation>群集的范围或子网与 169.254.0.0/16、172.30.0.0/15 或 192.0.2.0/24 重叠。对于其虚拟网络的其他空间，则为警告。</translation>
    </message>
    <message>
        <source>The service range is larger than /12, or /108 for IPv6. A warning at /12, or if it is public.</source>
        <translation>服务范围大于 /12（IPv6 为 /108）。如果恰为 /12 或是公共范围，则为警告。</translation>
    </message>
    <message>
        <source>The DNS address is outside the service range, or is its network, first or last address. A warning if it is left out beside a custom range.</source>
        <translation>DNS 地址不在服务范围内，或是其网络地址、第一个地址或最后一个地址。如果使用自定义范围却未设置该地址，则为警告。</translation>
    </message>
    <message>
        <source>A pod range is set, but pods take their addresses from a subnet.</source>
        <translation>设置了 Pod 范围，但 Pod 从子网获取地址。</translation>
    </message>
    <message>
        <source>“%1” exists already, and this design does not change it.</source>
        <translation>“%1”已存在，此设计不会更改它。</translation>
    </message>
    <message>
        <source>Azure keeps %1 for its own service.</source>
        <translation>Azure 将 %1 保留给自己的服务。</translation>
    </message>
    <message>
        <source>“%1” is in use, and an API server needs a subnet to itself.</source>
        <translation>“%1”正在使用，而 API 服务器需要独占一个子网。</translation>
    </message>
    <message>
        <source>“%1” is delegated to %2.</source>
        <translation>“%1”已委派给 %2。</translation>
    </message>
    <message>
        <source>“%1” is too small for the API server, which needs a /%2 or larger there.</source>
        <translation>“%1”太小，API 服务器在此需要 /%2 或更大的子网。</translation>
    </message>
    <message>
        <source>“%1” has no /28 that is known to be free for the API server.</source>
        <translation>“%1”中没有确知可供 API 服务器使用的 /28。</translation>
    </message>
    <message>
        <source>Put the nodes of “%1” in a subnet first.</source>
        <translation>请先将“%1”的节点放入子网。</translation>
    </message>
    <message>
        <source>“%1” is encrypted, and nodes there could not reach the API server.</source>
        <translation>“%1”已加密，其中的节点将无法访问 API 服务器。</translation>
    </message>
    <message>
        <source>The API server must be in the network of its nodes, “%1”.</source>
        <translation>API 服务器必须位于其节点所在的网络“%1”中。</translation>
    </message>
    <message>
        <source>%1 has no API Server VNet Integration.</source>
        <translation>%1 不提供 API 服务器 VNet 集成。</translation>
    </message>
    <message>
        <source>The identity of “%1” has every role that this design can give it.</source>
        <translation>“%1”的标识已具有此设计能授予的所有角色。</translation>
    </message>
    <message>
        <source>The identity of “%1” is not this design&apos;s, so its owner must give it its roles.</source>
        <translation>“%1”的标识不属于此设计，须由其所有者授予角色。</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>the control plane</source>
        <translation>控制平面</translation>
    </message>
    <message>
        <source>the API server</source>
        <translation>API 服务器</translation>
    </message>
    <message>
        <source>the DNS servers</source>
        <translation>DNS 服务器</translation>
    </message>
    <message>
        <source>the key vault</source>
        <translation>密钥保管库</translation>
    </message>
    <message>
        <source>the load balancer</source>
        <translation>负载均衡器</translation>
    </message>
    <message>
        <source>from %1 to %2 (%3)</source>
        <translation>从%1到%2（%3）</translation>
    </message>
    <message>
        <source>%1, by rule %2</source>
        <translation>%1，由规则 %2 所致</translation>
    </message>
    <message>
        <source>Allow the cluster&apos;s own traffic</source>
        <translation>允许群集自身的流量</translation>
    </message>
    <message>
        <source>Security group %1 stops traffic that cluster %2 needs, so DNS and webhooks time out: %3.</source>
        <translation>安全组 %1 阻止了群集 %2 所需的流量，DNS 和 Webhook 将会超时：%3。</translation>
    </message>
    <message>
        <source>Security group %1 closes some ports within cluster %2, which workloads may need: %3.</source>
        <translation>安全组 %1 关闭了群集 %2 内部的某些端口，而工作负载可能需要它们：%3。</translation>
    </message>
    <message>
        <source>Route %1 drops traffic that cluster %2 needs: %3.</source>
        <translation>路由 %1 会丢弃群集 %2 所需的流量：%3。</translation>
    </message>
    <message>
        <source>Remove route %1</source>
        <translation>移除路由 %1</translation>
    </message>
    <message>
        <source>Security group %1 stops traffic that cluster %2 needs: %3.</source>
        <translation>安全组 %1 阻止了群集 %2 所需的流量：%3。</translation>
    </message>
    <message>
        <source>Security group %1 closes ports that the network plugin of cluster %2 may need (UDP 4789 and TCP 5473 for Calico, UDP 8472 and TCP 4240 for Cilium): %3.</source>
        <translation>安全组 %1 关闭了群集 %2 的网络插件可能需要的端口（Calico 为 UDP 4789 和 TCP 5473，Cilium 为 UDP 8472 和 TCP 4240）：%3。</translation>
    </message>
    <message>
        <source>%1 has no field “%2”, so the value has no effect.</source>
        <translation>%1 没有字段“%2”，因此该值不起作用。</translation>
    </message>
    <message>
        <source>%1 has no field “%2”. Did you mean “%3”?</source>
        <translation>%1 没有字段“%2”。是否是指“%3”？</translation>
    </message>
    <message>
        <source>“%1” must be a map of names to texts.</source>
        <translation>“%1”必须是名称到文本的映射。</translation>
    </message>
    <message>
        <source>“%1” takes one value, not a list or a map.</source>
        <translation>“%1”只接受单个值，不接受列表或映射。</translation>
    </message>
    <message>
        <source>Netloom does not know “%1” as a choice for “%2”. The preview version may have it.</source>
        <translation>据 Netloom 所知，“%1”不是“%2”的可选值。预览版本可能支持它。</translation>
    </message>
    <message>
        <source>“%1” is not a choice for “%2”. The choices are: %3.</source>
        <translation>“%1”不是“%2”的可选值。可选值有：%3。</translation>
    </message>
    <message>
        <source>“%1” is not a choice for “%2”. Did you mean “%3”?</source>
        <translation>“%1”不是“%2”的可选值。是否是指“%3”？</translation>
    </message>
    <message>
        <source>“%1” must be a whole number, not “%2”.</source>
        <translation>“%1”必须是整数，而不是“%2”。</translation>
    </message>
    <message>
        <source>“%1” must be true or false, not “%2”.</source>
        <translation>“%1”必须是 true 或 false，而不是“%2”。</translation>
    </message>
    <message>
        <source>“%1” must be an ARM id, or an imported object as group/Kind/name, not “%2”.</source>
        <translation>“%1”必须是 ARM ID，或以 group/Kind/name 形式表示的导入对象，而不是“%2”。</translation>
    </message>
    <message>
        <source>Private DNS has no region, so “location” must be “global”, not “%1”.</source>
        <translation>专用 DNS 不属于任何区域，因此“location”必须是“global”，而不是“%1”。</translation>
    </message>
    <message>
        <source>Make it global</source>
        <translation>将其设为 global</translation>
    </message>
    <message>
        <source>Item %1 of “%2” is not a plain value.</source>
        <translation>“%2”的第 %1 项不是简单值。</translation>
    </message>
    <message>
        <source>Remove the empty item</source>
        <translation>移除空项</translation>
    </message>
    <message>
        <source>Take the value out of its list</source>
        <translation>将值从列表中取出</translation>
    </message>
    <message>
        <source>The value of “%1” needs ASO version %2, but this object has %3, so Kubernetes refuses or drops it.</source>
        <translation>“%1”的值需要 ASO 版本 %2，但此对象的版本为 %3，因此 Kubernetes 会拒绝或丢弃它。</translation>
    </message>
    <message>
        <source>Raise the version to %1</source>
        <translation>将版本提升到 %1</translation>
    </message>
    <message>
        <source>A resource has a key that is not one of its kind&apos;s fields. In a manifest: a near miss of one.</source>
        <translation>资源含有不属于其类型字段的键。在清单中，则指与某个字段拼写相近的键。</translation>
    </message>
    <message>
        <source>A value has the wrong shape, or is not a number, boolean, address, id or choice where it must be one. Case counts in choices.</source>
        <translation>值的结构有误，或不是所要求的数字、布尔值、地址、ID 或可选值。可选值区分大小写。</translation>
    </message>
    <message>
        <source>An object&apos;s ASO version is too old for one of its values.</source>
        <translation>对象的 ASO 版本过旧，不支持其某个值。</translation>
    </message>
    <message>
        <source>Azure keeps %1 for itself, as it does the first four addresses of %2 and the last.</source>
        <translation>Azure 将 %1 保留自用，%2 的前四个地址和最后一个地址均是如此。</translation>
    </message>
    <message>
        <source>%1 is not in subnet %2 (%3).</source>
        <translation>%1 不在子网 %2（%3）中。</translation>
    </message>
    <message>
        <source>Route %1 sends %2 through %3, but peering %4 does not allow forwarded traffic, so %5 drops what comes back.</source>
        <translation>路由 %1 使 %2 经由 %3，但对等互连 %4 不允许转发的流量，因此 %5 会丢弃返回的流量。</translation>
    </message>
    <message>
        <source>Route %1 sends %2 through %3, but peering %4 does not allow forwarded traffic, so %5 drops it.</source>
        <translation>路由 %1 使 %2 经由 %3，但对等互连 %4 不允许转发的流量，因此 %5 会将其丢弃。</translation>
    </message>
    <message>
        <source>Traffic through an appliance in a peer reaches a vnet that does not allow forwarded traffic.</source>
        <translation>经由对等网络中虚拟设备的流量，到达了不允许转发流量的虚拟网络。</translation>
    </message>
    <message>
        <source>Cluster %1 uses KMS, which needs a user-assigned identity.</source>
        <translation>群集 %1 使用 KMS，这需要用户分配的标识。</translation>
    </message>
    <message>
        <source>Cluster %1 has a private DNS zone of your own, which needs a user-assigned identity.</source>
        <translation>群集 %1 使用你自己的专用 DNS 区域，这需要用户分配的标识。</translation>
    </message>
    <message>
        <source>Cluster %1 needs a role on its API server subnet before it exists, which only a user-assigned identity can have.</source>
        <translation>群集 %1 在创建之前就需要其 API 服务器子网上的角色，只有用户分配的标识才能做到。</translation>
    </message>
    <message>
        <source>%1 on its vault</source>
        <translation>其保管库上的 %1</translation>
    </message>
    <message>
        <source>Nothing in this design gives the identity of cluster %1 these roles, so they must be given elsewhere: %2.</source>
        <translation>此设计未向群集 %1 的标识授予以下角色，因此必须在别处授予：%2。</translation>
    </message>
    <message>
        <source>A cluster with KMS or its own private DNS zone has a system-assigned identity. A warning with an API server subnet.</source>
        <translation>使用 KMS 或自有专用 DNS 区域的群集采用了系统分配的标识。使用 API 服务器子网时，则为警告。</translation>
    </message>
    <message>
        <source>The design does not give a cluster&apos;s identity its roles on its subnets, kubenet table, DNS zone or KMS vault.</source>
        <translation>设计未向群集的标识授予其子网、kubenet 路由表、DNS 区域或 KMS 保管库上的角色。</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 stops the nodes of cluster %3 from reaching the internet on TCP 443, so they cannot join it.</source>
        <translation>安全组 %2 的规则 %1 阻止群集 %3 的节点通过 TCP 443 访问 Internet，因此节点无法加入群集。</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 limits where the nodes of cluster %3 can go on TCP 443. They must still reach Azure&apos;s hosts and registries, or mirrors of them.</source>
        <translation>安全组 %2 的规则 %1 限制了群集 %3 的节点通过 TCP 443 可访问的目标。节点仍须能够访问 Azure 的主机和注册表或其镜像。</translation>
    </message>
    <message>
        <source>Allow TCP 443 to %1</source>
        <translation>允许发往 %1 的 TCP 443</translation>
    </message>
    <message>
        <source>Route %1 drops what the nodes of cluster %2 send to the internet, so they cannot join it.</source>
        <translation>路由 %1 会丢弃群集 %2 的节点发往 Internet 的流量，因此节点无法加入群集。</translation>
    </message>
    <message>
        <source>Route %1 drops most of what the nodes of cluster %2 send to the internet. They must still reach Azure&apos;s hosts and registries, or mirrors of them.</source>
        <translation>路由 %1 会丢弃群集 %2 的节点发往 Internet 的大部分流量。节点仍须能够访问 Azure 的主机和注册表或其镜像。</translation>
    </message>
    <message>
        <source>Send %1 to the internet</source>
        <translation>将 %1 发往 Internet</translation>
    </message>
    <message>
        <source>Allow AzureLoadBalancer</source>
        <translation>允许 AzureLoadBalancer</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 stops the load balancer&apos;s health probes, so the load balancer services of cluster %3 get no traffic.</source>
        <translation>安全组 %2 的规则 %1 阻止了负载均衡器的运行状况探测，因此群集 %3 的负载均衡器服务收不到流量。</translation>
    </message>
    <message>
        <source>The same for the machines of a kubeadm cluster.</source>
        <translation>同上，针对 kubeadm 群集的计算机。</translation>
    </message>
    <message>
        <source>A security rule stops the load balancer&apos;s health probes from reaching the nodes.</source>
        <translation>安全规则阻止负载均衡器的运行状况探测到达节点。</translation>
    </message>
    <message>
        <source>Cluster %1 has several node subnets, so CAPZ creates no machine of group %2 until that names one.</source>
        <translation>群集 %1 有多个节点子网，因此在计算机组 %2 指定子网之前，CAPZ 不会创建该组的任何计算机。</translation>
    </message>
    <message>
        <source>Subnet %1 is in %2, while cluster %3 is in %4. An AzureCluster has one virtual network.</source>
        <translation>子网 %1 位于 %2，而群集 %3 位于 %4。一个 AzureCluster 只有一个虚拟网络。</translation>
    </message>
    <message>
        <source>%1 exists already, and subnet %2 does not. CAPZ would create it with a security group and a route table that it does not create.</source>
        <translation>%1 已存在，而子网 %2 不存在。CAPZ 创建该子网时会引用安全组和路由表，却不会创建它们。</translation>
    </message>
    <message>
        <source>Subnet %1 fits its machines now, but an upgrade adds one to each group: they need %2 addresses; the subnet has %3.</source>
        <translation>子网 %1 目前容纳得下其计算机，但升级时每组会增加一台：共需 %2 个地址，而子网只有 %3 个。</translation>
    </message>
    <message>
        <source>Subnet %1 is too small: its machines need %2 addresses; the subnet has %3.</source>
        <translation>子网 %1 太小：其计算机需要 %2 个地址，而子网只有 %3 个。</translation>
    </message>
    <message>
        <source>The service range of cluster %1 (%2) overlaps %3 (%4), so pods cannot reach the addresses that the two share.</source>
        <translation>群集 %1 的服务范围（%2）与 %3（%4）重叠，因此 Pod 无法访问重叠部分的地址。</translation>
    </message>
    <message>
        <source>The pod range of cluster %1 (%2) overlaps %3 (%4), so pods cannot reach the addresses that the two share.</source>
        <translation>群集 %1 的 Pod 范围（%2）与 %3（%4）重叠，因此 Pod 无法访问重叠部分的地址。</translation>
    </message>
    <message>
        <source>its service range</source>
        <translation>其服务范围</translation>
    </message>
    <message>
        <source>Cluster %1 sets no service range, and kubeadm&apos;s default, %2, overlaps %3 (%4), so pods cannot reach the addresses that the two share.</source>
        <translation>群集 %1 未设置服务范围，而 kubeadm 的默认值 %2 与 %3（%4）重叠，因此 Pod 无法访问重叠部分的地址。</translation>
    </message>
    <message>
        <source>A machine group names no subnet, and its cluster has several node subnets.</source>
        <translation>计算机组未指定子网，而其群集有多个节点子网。</translation>
    </message>
    <message>
        <source>The subnets of a kubeadm cluster are not all in one vnet.</source>
        <translation>kubeadm 群集的子网不全在同一虚拟网络中。</translation>
    </message>
    <message>
        <source>CAPZ would have to add one of the cluster&apos;s subnets to a vnet that exists already.</source>
        <translation>CAPZ 将不得不向已存在的虚拟网络添加群集的某个子网。</translation>
    </message>
    <message>
        <source>The machines in a subnet need more addresses than it has. A warning if they do only in an upgrade.</source>
        <translation>子网中的计算机所需的地址超过了子网的容量。如果仅在升级时超出，则为警告。</translation>
    </message>
    <message>
        <source>Subnet %1 has no default outbound access, NAT gateway or route to a firewall. Nodes there would need a public IP or an outbound load balancer to reach the internet.</source>
        <translation>子网 %1 没有默认出站访问、NAT 网关或通向防火墙的路由。其中的节点需要公共 IP 或出站负载均衡器才能访问 Internet。</translation>
    </message>
    <message>
        <source>Attach a NAT gateway</source>
        <translation>关联 NAT 网关</translation>
    </message>
    <message>
        <source>The workers of cluster %1 in subnet %2 have no NAT gateway, outbound load balancer or route to a firewall, and no default outbound access. They cannot pull images.</source>
        <translation>群集 %1 在子网 %2 中的工作节点没有 NAT 网关、出站负载均衡器或通向防火墙的路由，也没有默认出站访问，因此无法拉取映像。</translation>
    </message>
    <message>
        <source>CAPZ gives the workers of cluster %1 in subnet %2 no way to the internet, so the subnet must have one already.</source>
        <translation>CAPZ 不会为群集 %1 在子网 %2 中的工作节点提供 Internet 出口，因此该子网必须已有出口。</translation>
    </message>
    <message>
        <source>The workers of cluster %1 in subnet %2 rely on Azure&apos;s default outbound access, which new networks may lack.</source>
        <translation>群集 %1 在子网 %2 中的工作节点依赖 Azure 的默认出站访问，而新网络可能没有此功能。</translation>
    </message>
    <message>
        <source>CAPZ gives the private control plane of cluster %1 no way to the internet. Unless subnet %2 exists already and has one, it cannot pull images or call Azure.</source>
        <translation>CAPZ 不会为群集 %1 的专用控制平面提供 Internet 出口。除非子网 %2 已存在且有出口，否则控制平面无法拉取映像或调用 Azure。</translation>
    </message>
    <message>
        <source>The private control plane of cluster %1 has no outbound load balancer, and subnet %2 no NAT gateway or route to a firewall, so it cannot pull images or call Azure.</source>
        <translation>群集 %1 的专用控制平面没有出站负载均衡器，子网 %2 也没有 NAT 网关或通向防火墙的路由，因此控制平面无法拉取映像或调用 Azure。</translation>
    </message>
    <message>
        <source>Add an outbound load balancer</source>
        <translation>添加出站负载均衡器</translation>
    </message>
    <message>
        <source>Allow TCP %1 from anywhere</source>
        <translation>允许来自任何位置的 TCP %1</translation>
    </message>
    <message>
        <source>Rule %1 closes the API server&apos;s port, TCP %2, to everyone, so cluster %3 cannot start.</source>
        <translation>规则 %1 对所有来源关闭了 API 服务器的端口 TCP %2，因此群集 %3 无法启动。</translation>
    </message>
    <message>
        <source>Security group %1 admits nothing from the internet on TCP %2, which is how the machines of cluster %3 and Cluster API reach its public API server.</source>
        <translation>安全组 %1 不允许任何来自 Internet 的 TCP %2 流量，而群集 %3 的计算机和 Cluster API 正是通过它访问公共 API 服务器的。</translation>
    </message>
    <message>
        <source>Kubeadm workers have no way to the internet. A note if they rely on default outbound access, or if the subnet is unused.</source>
        <translation>kubeadm 工作节点没有 Internet 出口。如果它们依赖默认出站访问，或子网未被使用，则为提示。</translation>
    </message>
    <message>
        <source>A private control plane has no way to the internet. A note if a manifest&apos;s subnet may exist already.</source>
        <translation>专用控制平面没有 Internet 出口。如果清单中的子网可能已存在，则为提示。</translation>
    </message>
    <message>
        <source>A rule closes the API server&apos;s port to everyone. A warning if a public one is closed to the internet.</source>
        <translation>规则对所有来源关闭了 API 服务器的端口。如果公共 API 服务器对 Internet 关闭，则为警告。</translation>
    </message>
    <message>
        <source>Use Azure CNI overlay</source>
        <translation>使用 Azure CNI 覆盖</translation>
    </message>
    <message>
        <source>Cluster %1 may grow to %2 nodes, but kubenet stops at 400, and ends on 31 March 2028.</source>
        <translation>群集 %1 可能增长到 %2 个节点，但 kubenet 最多支持 400 个，且将于 2028 年 3 月 31 日停用。</translation>
    </message>
    <message>
        <source>Cluster %1 uses kubenet, which ends on 31 March 2028.</source>
        <translation>群集 %1 使用 kubenet，而它将于 2028 年 3 月 31 日停用。</translation>
    </message>
    <message>
        <source>Give %1 a route table of its own</source>
        <translation>为 %1 提供独立的路由表</translation>
    </message>
    <message>
        <source>Move %1 to a new subnet, %2</source>
        <translation>将 %1 移到新子网 %2</translation>
    </message>
    <message>
        <source>Kubenet clusters %1 and %2 share subnet %3, so each overwrites the other&apos;s routes and pods lose each other at random.</source>
        <translation>kubenet 群集 %1 和 %2 共用子网 %3，因此会相互覆盖路由，导致 Pod 之间随机失联。</translation>
    </message>
    <message>
        <source>Kubenet clusters %1 and %2 share route table %3, so each overwrites the other&apos;s routes and pods lose each other at random.</source>
        <translation>kubenet 群集 %1 和 %2 共用路由表 %3，因此会相互覆盖路由，导致 Pod 之间随机失联。</translation>
    </message>
    <message>
        <source>Subnet %1 does not have route table %2, as subnet %3 does. AKS needs one table on all the subnets of kubenet cluster %4.</source>
        <translation>子网 %1 未像子网 %3 那样关联路由表 %2。AKS 要求 kubenet 群集 %4 的所有子网使用同一路由表。</translation>
    </message>
    <message>
        <source>Attach %1</source>
        <translation>关联 %1</translation>
    </message>
    <message>
        <source>Subnet %1 names no route table. AKS attaches its own for kubenet cluster %2, and the next write of the subnet detaches it, which cuts the pods off.</source>
        <translation>子网 %1 未指定路由表。AKS 会为 kubenet 群集 %2 关联自己的路由表，而下次写入子网时会取消该关联，导致 Pod 断网。</translation>
    </message>
    <message>
        <source>Kubenet cluster %1 writes to your own route table, which AKS refuses with a system-assigned identity.</source>
        <translation>kubenet 群集 %1 会写入你自己的路由表，而使用系统分配的标识时 AKS 会拒绝这样做。</translation>
    </message>
    <message>
        <source>A cluster uses kubenet, which ends in March 2028. A note, unless it passes 400 nodes.</source>
        <translation>群集使用将于 2028 年 3 月停用的 kubenet。除非节点数超过 400，否则为提示。</translation>
    </message>
    <message>
        <source>Two kubenet clusters share a subnet or a route table.</source>
        <translation>两个 kubenet 群集共用子网或路由表。</translation>
    </message>
    <message>
        <source>The subnets of a kubenet cluster do not all have the same route table.</source>
        <translation>kubenet 群集的各个子网未使用同一路由表。</translation>
    </message>
    <message>
        <source>A kubenet subnet names no route table, so writing it detaches the one that AKS attached.</source>
        <translation>kubenet 子网未指定路由表，因此写入子网会取消 AKS 所关联的路由表。</translation>
    </message>
    <message>
        <source>A kubenet cluster has your own route table and a system-assigned identity.</source>
        <translation>kubenet 群集同时使用你自己的路由表和系统分配的标识。</translation>
    </message>
    <message>
        <source>%1 has %2 subnets, and Azure&apos;s limit is %3.</source>
        <translation>%1 有 %2 个子网，而 Azure 的上限为 %3。</translation>
    </message>
    <message>
        <source>%1 has %2 peerings, and Azure&apos;s limit is %3.</source>
        <translation>%1 有 %2 个对等互连，而 Azure 的上限为 %3。</translation>
    </message>
    <message>
        <source>%1 has %2 DNS servers, and Azure&apos;s limit is %3.</source>
        <translation>%1 有 %2 个 DNS 服务器，而 Azure 的上限为 %3。</translation>
    </message>
    <message>
        <source>%1 has %2 addresses in use, and Azure&apos;s limit is %3.</source>
        <translation>%1 已使用 %2 个地址，而 Azure 的上限为 %3。</translation>
    </message>
    <message>
        <source>%1 has %2 rules, and Azure&apos;s limit is %3.</source>
        <translation>%1 有 %2 条规则，而 Azure 的上限为 %3。</translation>
    </message>
    <message>
        <source>The rules of %1 name %2 addresses and ranges on one side, and Azure&apos;s limit is %3.</source>
        <translation>%1 的规则在一侧指定了 %2 个地址和范围，而 Azure 的上限为 %3。</translation>
    </message>
    <message>
        <source>%1 has %2 routes, and Azure&apos;s limit is %3.</source>
        <translation>%1 有 %2 条路由，而 Azure 的上限为 %3。</translation>
    </message>
    <message>
        <source>%1 has %2 routes with a service tag, and Azure&apos;s limit is %3.</source>
        <translation>%1 有 %2 条带服务标记的路由，而 Azure 的上限为 %3。</translation>
    </message>
    <message>
        <source>Pool %1 reaches %2 nodes, and Azure&apos;s limit is %3.</source>
        <translation>节点池 %1 将达到 %2 个节点，而 Azure 的上限为 %3。</translation>
    </message>
    <message>
        <source>Cluster %1 reaches %2 nodes, and Azure&apos;s limit is %3.</source>
        <translation>群集 %1 将达到 %2 个节点，而 Azure 的上限为 %3。</translation>
    </message>
    <message>
        <source>%1 has %2 pools, and Azure&apos;s limit is %3.</source>
        <translation>%1 有 %2 个节点池，而 Azure 的上限为 %3。</translation>
    </message>
    <message>
        <source>%1 is one more than the %2 of its kind that a subscription may have in %3.</source>
        <translation>一个订阅在 %3 最多只能有 %2 个同类资源，%1 超出了该上限。</translation>
    </message>
    <message>
        <source>Detach %1</source>
        <translation>取消关联 %1</translation>
    </message>
    <message>
        <source>%1 has no field “%2”, so Kubernetes refuses or drops it. Did you mean “%3”?</source>
        <translation>%1 没有字段“%2”，因此 Kubernetes 会拒绝或丢弃它。是否是指“%3”？</translation>
    </message>
    <message>
        <source>Azure does not accept the name “%1”. %2</source>
        <translation>Azure 不接受名称“%1”。%2</translation>
    </message>
    <message>
        <source>The name “%1” has a length of %2, and Azure takes from %3 to %4 characters.</source>
        <translation>名称“%1”的长度为 %2，而 Azure 只接受 %3 到 %4 个字符。</translation>
    </message>
    <message>
        <source>Another %1 beside this one is already called “%2”. Azure takes the two for one resource, so each overwrites the other.</source>
        <translation>同级的另一个 %1 已命名为“%2”。Azure 会将二者视为同一资源，导致它们相互覆盖。</translation>
    </message>
    <message>
        <source>A node pool&apos;s name is not a lower-case letter followed by such letters and digits, at most 12 in all, or 6 for Windows.</source>
        <translation>节点池的名称不符合要求：以小写字母开头，后跟小写字母和数字，总共最多 12 个字符（Windows 为 6 个）。</translation>
    </message>
    <message>
        <source>Two resources of one kind have one name under one parent, and overwrite each other.</source>
        <translation>同一父级下的两个同类资源同名，会相互覆盖。</translation>
    </message>
    <message>
        <source>Use letters, digits, “_”, “.” and “-”. Start with a letter or digit, and end with a letter, digit or “_”.</source>
        <translation>请使用字母、数字、“_”、“.”和“-”。以字母或数字开头，以字母、数字或“_”结尾。</translation>
    </message>
    <message>
        <source>Use lower-case letters and digits, and start with a letter.</source>
        <translation>请使用小写字母和数字，并以字母开头。</translation>
    </message>
    <message>
        <source>Use two or more labels of at most 63 letters, digits, “_” and “-”, joined by “.”.</source>
        <translation>请使用两个或更多以“.”连接的标签，每个标签最多 63 个字母、数字、“_”和“-”。</translation>
    </message>
    <message>
        <source>Use letters, digits, “_” and “-”, and start with a letter or digit.</source>
        <translation>请使用字母、数字、“_”和“-”，并以字母或数字开头。</translation>
    </message>
    <message>
        <source>Use letters, digits, “_”, “.”, “-” and parentheses, and do not end with “.”.</source>
        <translation>请使用字母、数字、“_”、“.”、“-”和圆括号，且不要以“.”结尾。</translation>
    </message>
    <message>
        <source>Use letters, digits, “_” and “-”, with a letter or digit at both ends.</source>
        <translation>请使用字母、数字、“_”和“-”，且首尾须为字母或数字。</translation>
    </message>
    <message>
        <source>Add a NAT gateway for %1</source>
        <translation>为 %1 添加 NAT 网关</translation>
    </message>
    <message>
        <source>NAT gateway %1 serves %2 already, and cannot also serve %3. Each vnet needs its own.</source>
        <translation>NAT 网关 %1 已服务于 %2，不能同时服务于 %3。每个虚拟网络都需要自己的 NAT 网关。</translation>
    </message>
    <message>
        <source>NAT gateway %1 has no public IP, so its subnets cannot reach the internet.</source>
        <translation>NAT 网关 %1 没有公共 IP，因此其子网无法访问 Internet。</translation>
    </message>
    <message>
        <source>Add a public IP</source>
        <translation>添加公共 IP</translation>
    </message>
    <message>
        <source>NAT gateway %1 takes only %2 addresses, but %3 is %4.</source>
        <translation>NAT 网关 %1 只接受 %2 地址，但 %3 是 %4。</translation>
    </message>
    <message>
        <source>NAT gateway %1 is Standard and takes only IPv4 addresses, but %2 is IPv6.</source>
        <translation>NAT 网关 %1 为 Standard，只接受 IPv4 地址，但 %2 是 IPv6。</translation>
    </message>
    <message>
        <source>Make %1 %2</source>
        <translation>将 %1 设为 %2</translation>
    </message>
    <message>
        <source>NAT gateway %1 has at least %2 addresses, and Azure takes 16.</source>
        <translation>NAT 网关 %1 至少有 %2 个地址，而 Azure 最多接受 16 个。</translation>
    </message>
    <message>
        <source>NAT gateway %1 names %2 zones, but a Standard gateway runs in only one.</source>
        <translation>NAT 网关 %1 指定了 %2 个可用性区域，但 Standard 网关只能在一个可用性区域中运行。</translation>
    </message>
    <message>
        <source>Keep zone %1</source>
        <translation>保留可用性区域 %1</translation>
    </message>
    <message>
        <source>NAT gateway %1 is in zone %2, but its address %3 is in zone %4.</source>
        <translation>NAT 网关 %1 位于可用性区域 %2，但其地址 %3 位于可用性区域 %4。</translation>
    </message>
    <message>
        <source>Move %1 to zone %2</source>
        <translation>将 %1 移到可用性区域 %2</translation>
    </message>
    <message>
        <source>%1 has an idle timeout of %2 minutes, and Azure takes from %3 to %4.</source>
        <translation>%1 的空闲超时为 %2 分钟，而 Azure 只接受 %3 到 %4。</translation>
    </message>
    <message>
        <source>Route %1 sends 0.0.0.0/0 to %2, which wins over NAT gateway %3.</source>
        <translation>路由 %1 将 0.0.0.0/0 发往 %2，其优先于 NAT 网关 %3。</translation>
    </message>
    <message>
        <source>One NAT gateway is on subnets of two vnets.</source>
        <translation>同一个 NAT 网关关联到了两个虚拟网络的子网。</translation>
    </message>
    <message>
        <source>An attached NAT gateway has no public IP or prefix.</source>
        <translation>已关联的 NAT 网关没有公共 IP 或前缀。</translation>
    </message>
    <message>
        <source>A NAT gateway has a public IP or prefix of another SKU, or a Standard one has an IPv6 address or more than 16.</source>
        <translation>NAT 网关的公共 IP 或前缀属于其他 SKU，或 Standard 网关具有 IPv6 地址或超过 16 个地址。</translation>
    </message>
    <message>
        <source>A Standard NAT gateway names several zones. A warning if it is in another zone than its public IP.</source>
        <translation>Standard NAT 网关指定了多个可用性区域。如果它与其公共 IP 位于不同的可用性区域，则为警告。</translation>
    </message>
    <message>
        <source>A NAT gateway&apos;s idle timeout is outside 4 to 120 minutes. A warning for a public IP&apos;s outside 4 to 30.</source>
        <translation>NAT 网关的空闲超时不在 4 到 120 分钟之间。如果公共 IP 的空闲超时不在 4 到 30 之间，则为警告。</translation>
    </message>
    <message>
        <source>A subnet with a NAT gateway also routes 0.0.0.0/0 to an appliance or gateway, which wins.</source>
        <translation>具有 NAT 网关的子网还将 0.0.0.0/0 路由到虚拟设备或网关，而该路由优先。</translation>
    </message>
    <message>
        <source>Peer %1 with %2</source>
        <translation>将 %1 与 %2 对等互连</translation>
    </message>
    <message>
        <source>%1 is in no subnet of %2 or of a network peered with it, so traffic for %3 is dropped.</source>
        <translation>%1 不在 %2 或其对等网络的任何子网中，因此发往 %3 的流量会被丢弃。</translation>
    </message>
    <message>
        <source>No appliance can have %1: Azure keeps the first four addresses and the last of subnet %2 (%3).</source>
        <translation>虚拟设备不能使用 %1：Azure 保留了子网 %2（%3）的前四个地址和最后一个地址。</translation>
    </message>
    <message>
        <source>Route %1 sends %2 to %3, which is in subnet %4 itself, so what the appliance passes on comes back to it.</source>
        <translation>路由 %1 将 %2 发往 %3，而该地址就在子网 %4 中，因此虚拟设备转发的流量会回到它自身。</translation>
    </message>
    <message>
        <source>In an attached table, an appliance is in no subnet of the vnet or of a direct peer.</source>
        <translation>在已关联的路由表中，虚拟设备不在该虚拟网络或其直接对等网络的任何子网中。</translation>
    </message>
    <message>
        <source>The address of a private endpoint, an appliance or an internal API server is outside its subnet, or one of the five that Azure keeps. A warning for a next hop that is one of those five.</source>
        <translation>专用终结点、虚拟设备或内部 API 服务器的地址不在其子网内，或是 Azure 保留的五个地址之一。如果下一跃点是这五个地址之一，则为警告。</translation>
    </message>
    <message>
        <source>A table is attached to the subnet that holds its own next hop. Routes for pod ranges are fine.</source>
        <translation>路由表关联到了其下一跃点所在的子网。针对 Pod 范围的路由不受此限。</translation>
    </message>
    <message>
        <source>Kubernetes does not accept the object name “%1”. It takes lower-case letters, digits, “-” and “.”.</source>
        <translation>Kubernetes 不接受对象名称“%1”。它只接受小写字母、数字、“-”和“.”。</translation>
    </message>
    <message>
        <source>Name the object %1</source>
        <translation>将对象命名为 %1</translation>
    </message>
    <message>
        <source>%1 and %2 are both the object “%3” of one namespace, so one overwrites the other.</source>
        <translation>%1 和 %2 都是同一命名空间中的对象“%3”，因此一个会覆盖另一个。</translation>
    </message>
    <message>
        <source>“%1” is not a version of ASO, such as %2.</source>
        <translation>“%1”不是 ASO 的版本（如 %2）。</translation>
    </message>
    <message>
        <source>The reference to “%1” lacks its group or kind. ASO takes a name only with both.</source>
        <translation>对“%1”的引用缺少组或类型。ASO 只接受同时带有二者的名称。</translation>
    </message>
    <message>
        <source>Add the group and kind</source>
        <translation>添加组和类型</translation>
    </message>
    <message>
        <source>The Cluster of %1 gives the range %2, and its ManagedCluster %3. CAPZ stops at the conflict.</source>
        <translation>%1 的 Cluster 给出的范围是 %2，而其 ManagedCluster 给出的是 %3。CAPZ 会因该冲突而停止。</translation>
    </message>
    <message>
        <source>The service range of cluster %1 is %2, but its list of service ranges starts with %3. AKS expects the same in both.</source>
        <translation>群集 %1 的服务范围为 %2，但其服务范围列表以 %3 开头。AKS 要求二者一致。</translation>
    </message>
    <message>
        <source>A Kubernetes object&apos;s name is not one that Kubernetes accepts.</source>
        <translation>Kubernetes 对象的名称不被 Kubernetes 接受。</translation>
    </message>
    <message>
        <source>Two objects of one kind have one name in one namespace.</source>
        <translation>同一命名空间中的两个同类对象同名。</translation>
    </message>
    <message>
        <source>An object&apos;s apiVersion is not shaped like a version of ASO.</source>
        <translation>对象的 apiVersion 不符合 ASO 版本的格式。</translation>
    </message>
    <message>
        <source>An ASO reference has a name, but not both its group and its kind.</source>
        <translation>ASO 引用有名称，但未同时给出组和类型。</translation>
    </message>
    <message>
        <source>A Cluster and its ManagedCluster give different pod or service ranges. A warning if serviceRanges does not start with serviceRange.</source>
        <translation>Cluster 与其 ManagedCluster 给出的 Pod 范围或服务范围不同。如果 serviceRanges 不以 serviceRange 开头，则为警告。</translation>
    </message>
    <message>
        <source>%1 overlaps %2, which is in use in %3. The two networks cannot be connected without renumbering one.</source>
        <translation>%1 与 %3 正在使用的 %2 重叠。除非对其中之一重新编址，否则这两个网络无法连接。</translation>
    </message>
    <message>
        <source>Use outbound type %1</source>
        <translation>使用出站类型 %1</translation>
    </message>
    <message>
        <source>Cluster %1 leaves by your own NAT gateway, but has no subnet to attach one to. AKS refuses to create it.</source>
        <translation>群集 %1 通过你自己的 NAT 网关出站，但没有可关联网关的子网。AKS 会拒绝创建它。</translation>
    </message>
    <message>
        <source>Cluster %1 leaves by your own NAT gateway, so subnet %2 must exist already, with one. CAPZ attaches none.</source>
        <translation>群集 %1 通过你自己的 NAT 网关出站，因此子网 %2 必须已存在并关联了 NAT 网关。CAPZ 不会代为关联。</translation>
    </message>
    <message>
        <source>Cluster %1 leaves by your own NAT gateway, but subnet %2 has none. AKS refuses to use the subnet.</source>
        <translation>群集 %1 通过你自己的 NAT 网关出站，但子网 %2 没有 NAT 网关。AKS 会拒绝使用该子网。</translation>
    </message>
    <message>
        <source>NAT gateway %1 has no public IP, so AKS refuses cluster %2, which leaves by it.</source>
        <translation>NAT 网关 %1 没有公共 IP，因此 AKS 会拒绝通过它出站的群集 %2。</translation>
    </message>
    <message>
        <source>Cluster %1 is in your own subnet, but AKS takes outbound type %2 only in a vnet that it manages.</source>
        <translation>群集 %1 位于你自己的子网中，但 AKS 只允许在由其管理的虚拟网络中使用出站类型 %2。</translation>
    </message>
    <message>
        <source>Cluster %1 is set to leave by its load balancer, but route %2 sends the traffic of subnet %3 to an appliance. Replies from public services go that way too, and are lost.</source>
        <translation>群集 %1 设置为通过其负载均衡器出站，但路由 %2 将子网 %3 的流量发往虚拟设备。公共服务的响应也会走该路径并丢失。</translation>
    </message>
    <message>
        <source>Cluster %1 is set to leave by its load balancer, but NAT gateway %2 takes the traffic of subnet %3 instead, and AKS may refuse that.</source>
        <translation>群集 %1 设置为通过其负载均衡器出站，但子网 %3 的流量实际由 NAT 网关 %2 承载，AKS 可能会拒绝这种配置。</translation>
    </message>
    <message>
        <source>In cluster %1, %2 nodes plus %3 surge, at %4 outbound ports each, need %5 ports; its outbound IPs have %6.</source>
        <translation>在群集 %1 中，%2 个节点加 %3 个激增节点，每个节点 %4 个出站端口，共需 %5 个端口，而其出站 IP 只有 %6 个端口。</translation>
    </message>
    <message>
        <source>Cluster %1 gives each node %2 outbound ports, and AKS takes only a multiple of 8.</source>
        <translation>群集 %1 为每个节点分配 %2 个出站端口，而 AKS 只接受 8 的倍数。</translation>
    </message>
    <message>
        <source>Use %1 ports</source>
        <translation>使用 %1 个端口</translation>
    </message>
    <message>
        <source>Cluster %1 asks for a Basic load balancer, which AKS has not supported since 30 September 2025.</source>
        <translation>群集 %1 要求使用 Basic 负载均衡器，而 AKS 自 2025 年 9 月 30 日起已不再支持它。</translation>
    </message>
    <message>
        <source>Use standard</source>
        <translation>使用 standard</translation>
    </message>
    <message>
        <source>With userAssignedNATGateway, a node or pod subnet has no gateway with a public IP.</source>
        <translation>使用 userAssignedNATGateway 时，节点子网或 Pod 子网没有带公共 IP 的网关。</translation>
    </message>
    <message>
        <source>A cluster in your own subnet has the outbound type managedNATGateway or block.</source>
        <translation>位于你自己的子网中的群集使用了出站类型 managedNATGateway 或 block。</translation>
    </message>
    <message>
        <source>With loadBalancer, a node subnet has a NAT gateway or sends 0.0.0.0/0 to an appliance.</source>
        <translation>使用 loadBalancer 时，节点子网具有 NAT 网关，或将 0.0.0.0/0 发往虚拟设备。</translation>
    </message>
    <message>
        <source>The outbound ports of each node are no multiple of 8, or too many for peak and surge.</source>
        <translation>每个节点的出站端口数不是 8 的倍数，或对于峰值加激增的节点数而言过多。</translation>
    </message>
    <message>
        <source>A cluster asks for a Basic load balancer.</source>
        <translation>群集要求使用 Basic 负载均衡器。</translation>
    </message>
    <message>
        <source>%1 (%2) overlaps %3 (%4), so Azure refuses to peer them, even if no subnet uses those addresses.</source>
        <translation>%1（%2）与 %3（%4）重叠，因此即使没有子网使用这些地址，Azure 也会拒绝将它们对等互连。</translation>
    </message>
    <message>
        <source>%1 (%2) overlaps %3 (%4), and both are peered with %5. Azure refuses the second peering.</source>
        <translation>%1（%2）与 %3（%4）重叠，且二者都与 %5 对等互连。Azure 会拒绝第二个对等互连。</translation>
    </message>
    <message>
        <source>%1 is peered with %2, but not the other way. The peering stays Initiated, and nothing flows.</source>
        <translation>%1 已与 %2 对等互连，但缺少反方向。对等互连将停留在 Initiated 状态，流量无法通过。</translation>
    </message>
    <message>
        <source>%1 is peered with %2. Nothing flows until that network&apos;s owner adds the other direction.</source>
        <translation>%1 已与 %2 对等互连。在该网络的所有者添加反方向之前，流量无法通过。</translation>
    </message>
    <message>
        <source>Peering %1 leads from %2 to itself.</source>
        <translation>对等互连 %1 从 %2 通向其自身。</translation>
    </message>
    <message>
        <source>Peerings %1 and %2 both lead to %3, and Azure takes only one.</source>
        <translation>对等互连 %1 和 %2 都通向 %3，而 Azure 只接受一个。</translation>
    </message>
    <message>
        <source>Remove peering %1</source>
        <translation>移除对等互连 %1</translation>
    </message>
    <message>
        <source>Do not use remote gateways</source>
        <translation>不使用远程网关</translation>
    </message>
    <message>
        <source>Peering %1 uses the gateway of %2, which has no GatewaySubnet and so no gateway.</source>
        <translation>对等互连 %1 使用 %2 的网关，但后者没有 GatewaySubnet，因而没有网关。</translation>
    </message>
    <message>
        <source>%1 uses the gateway of %2, but peering %3 does not allow gateway transit.</source>
        <translation>%1 使用 %2 的网关，但对等互连 %3 不允许网关传输。</translation>
    </message>
    <message>
        <source>%1 has a GatewaySubnet. If that holds a gateway, Azure refuses to let it use the one in %2.</source>
        <translation>%1 有 GatewaySubnet。如果其中有网关，Azure 将不允许它使用 %2 中的网关。</translation>
    </message>
    <message>
        <source>Azure refuses peering %1 unless %2 has a gateway by then, which the design cannot show.</source>
        <translation>除非届时 %2 已有网关，否则 Azure 会拒绝对等互连 %1，而设计无法体现这一点。</translation>
    </message>
    <message>
        <source>Peerings %1 and %2 both use remote gateways, and a vnet can use only one.</source>
        <translation>对等互连 %1 和 %2 都使用远程网关，而一个虚拟网络只能使用一个。</translation>
    </message>
    <message>
        <source>Two peers of one vnet overlap each other.</source>
        <translation>同一虚拟网络的两个对等网络相互重叠。</translation>
    </message>
    <message>
        <source>Only one direction of a peering is in the design. A note if the other vnet exists already.</source>
        <translation>设计中只有对等互连的一个方向。如果另一个虚拟网络已存在，则为提示。</translation>
    </message>
    <message>
        <source>A peering uses remote gateways where there is no GatewaySubnet, or is a vnet&apos;s second to do so. A warning if the other direction does not allow transit, and a note where only a gateway could tell.</source>
        <translation>对等互连在没有 GatewaySubnet 的情况下使用远程网关，或是虚拟网络中第二个使用远程网关的对等互连。如果反方向不允许传输，则为警告；如果取决于是否存在网关，则为提示。</translation>
    </message>
    <message>
        <source>Cluster %1 uses kubenet, with which AKS refuses “%2: %3”.</source>
        <translation>群集 %1 使用 kubenet，此时 AKS 会拒绝“%2: %3”。</translation>
    </message>
    <message>
        <source>Cluster %1 uses kubenet, which cannot run Windows pool %2.</source>
        <translation>群集 %1 使用 kubenet，而它无法运行 Windows 节点池 %2。</translation>
    </message>
    <message>
        <source>Cluster %1 brings its own network plugin, so AKS refuses the network policy %2.</source>
        <translation>群集 %1 自带网络插件，因此 AKS 会拒绝网络策略 %2。</translation>
    </message>
    <message>
        <source>Remove the network policy</source>
        <translation>移除网络策略</translation>
    </message>
    <message>
        <source>The network policy of cluster %1 is cilium, which needs the Cilium data plane.</source>
        <translation>群集 %1 的网络策略为 cilium，这需要 Cilium 数据平面。</translation>
    </message>
    <message>
        <source>Pool %1 names a pod subnet, but with overlay or kubenet pods take their addresses from the pod range.</source>
        <translation>节点池 %1 指定了 Pod 子网，但使用覆盖网络或 kubenet 时，Pod 从 Pod 范围获取地址。</translation>
    </message>
    <message>
        <source>Remove the pod subnet from the pool</source>
        <translation>从节点池移除 Pod 子网</translation>
    </message>
    <message>
        <source>Cluster %1 is dual-stack, but subnet %2 has no IPv6 range for its nodes.</source>
        <translation>群集 %1 为双堆栈，但子网 %2 没有供其节点使用的 IPv6 范围。</translation>
    </message>
    <message>
        <source>Cluster %1 is dual-stack, but the Standard NAT gateway %2 carries only IPv4.</source>
        <translation>群集 %1 为双堆栈，但 Standard NAT 网关 %2 只承载 IPv4。</translation>
    </message>
    <message>
        <source>Cluster %1 is dual-stack, but route table %2 has no route for ::/0.</source>
        <translation>群集 %1 为双堆栈，但路由表 %2 没有 ::/0 的路由。</translation>
    </message>
    <message>
        <source>“%1” of cluster %2 must have one range for each IP family, in the same order.</source>
        <translation>群集 %2 的“%1”必须为每个 IP 地址族各提供一个范围，且顺序一致。</translation>
    </message>
    <message>
        <source>Swap the ranges</source>
        <translation>交换范围</translation>
    </message>
    <message>
        <source>Cluster %1 is dual-stack, which does not work with pods in the nodes&apos; subnet.</source>
        <translation>群集 %1 为双堆栈，而 Pod 位于节点子网中时不支持双堆栈。</translation>
    </message>
    <message>
        <source>The name “%1” has %2 characters. With overlay, the names of a node subnet, its network and its resource group may have 63.</source>
        <translation>名称“%1”有 %2 个字符。使用覆盖网络时，节点子网及其网络和资源组的名称最多只能有 63 个字符。</translation>
    </message>
    <message>
        <source>Kubenet is combined with overlay, Cilium, Azure&apos;s network policy or Windows, or your own plugin with a network policy. A warning for a pod subnet beside a pod range, or Cilium&apos;s policy without its data plane.</source>
        <translation>kubenet 与覆盖网络、Cilium、Azure 网络策略或 Windows 同用，或自带插件与网络策略同用。如果 Pod 子网与 Pod 范围并存，或使用 Cilium 策略而未使用其数据平面，则为警告。</translation>
    </message>
    <message>
        <source>A dual-stack cluster&apos;s subnet, ranges, plugin or way out does not carry IPv6.</source>
        <translation>双堆栈群集的子网、范围、插件或出口不支持 IPv6。</translation>
    </message>
    <message>
        <source>With overlay, the name of a node subnet, its vnet or its resource group is over 63 characters.</source>
        <translation>使用覆盖网络时，节点子网或其虚拟网络、资源组的名称超过 63 个字符。</translation>
    </message>
    <message>
        <source>The nodes of pool %1 take %2 pods each, and AKS allows from 10 to 250.</source>
        <translation>节点池 %1 的每个节点容纳 %2 个 Pod，而 AKS 只允许 10 到 250 个。</translation>
    </message>
    <message>
        <source>System pool %1 holds %2 pods in all, and AKS needs room for 30.</source>
        <translation>系统节点池 %1 总共容纳 %2 个 Pod，而 AKS 需要能容纳 30 个。</translation>
    </message>
    <message>
        <source>Make %1 a system pool</source>
        <translation>将 %1 设为系统节点池</translation>
    </message>
    <message>
        <source>Cluster %1 has no Linux pool with the mode System, and AKS needs one for its own pods.</source>
        <translation>群集 %1 没有模式为 System 的 Linux 节点池，而 AKS 需要用它来运行自身的 Pod。</translation>
    </message>
    <message>
        <source>Subnet %1 is in %2, while pool %3 is in %4. All the subnets of a cluster must be in one virtual network.</source>
        <translation>子网 %1 位于 %2，而节点池 %3 位于 %4。群集的所有子网必须位于同一虚拟网络中。</translation>
    </message>
    <message>
        <source>Pool %1 names a subnet, but the first pool, %2, names none. AKS then makes a network of its own, and refuses pools outside it.</source>
        <translation>节点池 %1 指定了子网，但第一个节点池 %2 未指定。此时 AKS 会自建网络，并拒绝该网络之外的节点池。</translation>
    </message>
    <message>
        <source>Pool %1 names no subnet, so it takes that of pool %2.</source>
        <translation>节点池 %1 未指定子网，因此将使用节点池 %2 的子网。</translation>
    </message>
    <message>
        <source>Subnet %1 is delegated to %2, so AKS cannot put the nodes of pool %3 there.</source>
        <translation>子网 %1 已委派给 %2，因此 AKS 无法将节点池 %3 的节点放入其中。</translation>
    </message>
    <message>
        <source>Remove the delegation</source>
        <translation>移除委派</translation>
    </message>
    <message>
        <source>Pool %1 autoscales, so AKS needs both its fewest and its most nodes.</source>
        <translation>节点池 %1 启用了自动缩放，因此 AKS 同时需要其最小和最大节点数。</translation>
    </message>
    <message>
        <source>Pool %1 is to have at least %2 nodes and at most %3.</source>
        <translation>节点池 %1 被设为至少 %2 个节点，却至多 %3 个。</translation>
    </message>
    <message>
        <source>Pool %1 starts at %2, outside the autoscaler&apos;s %3 to %4 nodes.</source>
        <translation>节点池 %1 的初始节点数为 %2，不在自动缩放程序的 %3 到 %4 个节点范围内。</translation>
    </message>
    <message>
        <source>Start at %1</source>
        <translation>将初始数量设为 %1</translation>
    </message>
    <message>
        <source>Pool %1 has a node count of %2, and AKS needs at least %3.</source>
        <translation>节点池 %1 的节点数为 %2，而 AKS 至少需要 %3 个。</translation>
    </message>
    <message>
        <source>The surge “%1” is neither a number of nodes nor a percentage.</source>
        <translation>激增值“%1”既不是节点数，也不是百分比。</translation>
    </message>
    <message>
        <source>A pool&apos;s nodes take fewer than 10 or more than 250 pods, or a system pool fewer than 30 in all.</source>
        <translation>节点池的每个节点容纳的 Pod 少于 10 个或多于 250 个，或系统节点池总共容纳的 Pod 少于 30 个。</translation>
    </message>
    <message>
        <source>A pool&apos;s node count, autoscaling bounds or surge cannot be met.</source>
        <translation>节点池的节点数、自动缩放上下限或激增值无法满足。</translation>
    </message>
    <message>
        <source>A cluster has no Linux system pool. A note for Cluster API manifests with no pool at all.</source>
        <translation>群集没有 Linux 系统节点池。对于完全没有节点池的 Cluster API 清单，则为提示。</translation>
    </message>
    <message>
        <source>A cluster&apos;s node, pod and API server subnets are not all in one vnet.</source>
        <translation>群集的节点子网、Pod 子网和 API 服务器子网不全在同一虚拟网络中。</translation>
    </message>
    <message>
        <source>A pool names a subnet while the cluster&apos;s first pool names none. The reverse is a note.</source>
        <translation>某个节点池指定了子网，而群集的第一个节点池未指定。相反的情况为提示。</translation>
    </message>
    <message>
        <source>A subnet that holds nodes has a delegation, even to AKS.</source>
        <translation>包含节点的子网有委派（即使是委派给 AKS）。</translation>
    </message>
    <message>
        <source>Use the zone %1</source>
        <translation>使用区域 %1</translation>
    </message>
    <message>
        <source>AKS refuses %1 as the private DNS zone of cluster %2. It must be named like %3.</source>
        <translation>AKS 会拒绝将 %1 用作群集 %2 的专用 DNS 区域。其名称必须形如 %3。</translation>
    </message>
    <message>
        <source>The zone %1 is meant for API Server VNet Integration, which cluster %2 does not use.</source>
        <translation>区域 %1 供 API 服务器 VNet 集成使用，而群集 %2 未使用该功能。</translation>
    </message>
    <message>
        <source>Cluster %1 has neither a private DNS zone nor a public host name, so nothing can find its API server.</source>
        <translation>群集 %1 既没有专用 DNS 区域，也没有公共主机名，因此无法找到其 API 服务器。</translation>
    </message>
    <message>
        <source>Let AKS make the zone</source>
        <translation>让 AKS 创建区域</translation>
    </message>
    <message>
        <source>The private DNS zone of cluster %1 must be system, none or the ARM id of a zone, and not “%2”.</source>
        <translation>群集 %1 的专用 DNS 区域必须是 system、none 或区域的 ARM ID，而不是“%2”。</translation>
    </message>
    <message>
        <source>AKS links the zone of private cluster %1 only to %2, which has DNS servers of its own. Unless they forward to Azure&apos;s DNS from there, nodes cannot find the API server. Use a zone of your own, linked to the servers&apos; network.</source>
        <translation>AKS 只会将专用群集 %1 的区域链接到 %2，而该网络有自己的 DNS 服务器。除非这些服务器从该网络转发到 Azure DNS，否则节点找不到 API 服务器。请使用你自己的区域，并将其链接到这些服务器所在的网络。</translation>
    </message>
    <message>
        <source>0.0.0.0/32 must be the only authorized range of cluster %1.</source>
        <translation>0.0.0.0/32 必须是群集 %1 唯一的授权范围。</translation>
    </message>
    <message>
        <source>The authorized range “%1” is neither an address nor a range.</source>
        <translation>授权范围“%1”既不是地址，也不是范围。</translation>
    </message>
    <message>
        <source>The authorized range %1 is private, and the API server of cluster %2 sees only public addresses.</source>
        <translation>授权范围 %1 是专用范围，而群集 %2 的 API 服务器只能看到公共地址。</translation>
    </message>
    <message>
        <source>The nodes of cluster %1 leave through a firewall or NAT gateway whose address is not authorized, so they cannot reach the API server.</source>
        <translation>群集 %1 的节点通过防火墙或 NAT 网关出站，但其地址未获授权，因此节点无法访问 API 服务器。</translation>
    </message>
    <message>
        <source>Cluster %1 is private, and AKS takes authorized ranges only for a public API server.</source>
        <translation>群集 %1 是专用群集，而 AKS 只允许公共 API 服务器使用授权范围。</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>Cluster %1 has %2 authorized ranges, and AKS takes %3.</source>
        <translation>群集 %1 有 %2 个授权范围，而 AKS 最多接受 %3 个。</translation>
    </message>
    <message>
        <source>A cluster&apos;s private DNS zone is not system, none or a zone named for AKS in its region, or is none with no public host name. A warning for a private.REGION zone without VNet Integration.</source>
        <translation>群集的专用 DNS 区域不是 system、none 或按其所在区域的 AKS 规范命名的区域，或为 none 却没有公共主机名。对于未启用 VNet 集成的 private.REGION 区域，则为警告。</translation>
    </message>
    <message>
        <source>A private cluster leaves its zone to AKS, in a vnet with DNS servers of its own.</source>
        <translation>专用群集将其区域交由 AKS 创建，而所在虚拟网络有自己的 DNS 服务器。</translation>
    </message>
    <message>
        <source>Authorized ranges are set on a private cluster, are too many, or mix 0.0.0.0/32 with others. A warning for private addresses, or for a list that cannot hold the nodes&apos; way out.</source>
        <translation>授权范围设置在专用群集上、数量过多，或将 0.0.0.0/32 与其他范围混用。对于专用地址，或不可能包含节点出口地址的列表，则为警告。</translation>
    </message>
    <message>
        <source>Resolve it through %1</source>
        <translation>通过 %1 解析</translation>
    </message>
    <message>
        <source>The target of %1 resolves through %2, and not through %3, so clients go on getting its public address.</source>
        <translation>%1 的目标通过 %2 而非 %3 解析，因此客户端仍会得到其公共地址。</translation>
    </message>
    <message>
        <source>Zone %1 is not linked to %2, so Azure&apos;s DNS gives clients there the public address and not that of endpoint %3. Peering does not carry zone links.</source>
        <translation>区域 %1 未链接到 %2，因此 Azure DNS 向其中的客户端返回公共地址，而非终结点 %3 的地址。对等互连不会传递区域链接。</translation>
    </message>
    <message>
        <source>Link it to %1</source>
        <translation>将其链接到 %1</translation>
    </message>
    <message>
        <source>%1 has no DNS zone group. Unless a policy adds one, its target&apos;s name goes on resolving to the public address.</source>
        <translation>%1 没有 DNS 区域组。除非有策略添加区域组，否则其目标的名称仍会解析到公共地址。</translation>
    </message>
    <message>
        <source>Remove link %1</source>
        <translation>移除链接 %1</translation>
    </message>
    <message>
        <source>%1 is linked to zone %2 already, by %3.</source>
        <translation>%1 已通过 %3 链接到区域 %2。</translation>
    </message>
    <message>
        <source>%1 is linked to another zone called %2 already, by %3, and Azure refuses a second.</source>
        <translation>%1 已通过 %3 链接到另一个名为 %2 的区域，Azure 会拒绝第二个。</translation>
    </message>
    <message>
        <source>%1 registers its machines in %2 already, and can do so in one zone only.</source>
        <translation>%1 已在 %2 中注册其计算机，而它只能在一个区域中注册。</translation>
    </message>
    <message>
        <source>Turn registration off</source>
        <translation>关闭注册</translation>
    </message>
    <message>
        <source>A private endpoint&apos;s zone group names no zone that fits its target.</source>
        <translation>专用终结点的区域组未指定与其目标相符的区域。</translation>
    </message>
    <message>
        <source>A private endpoint&apos;s zone is not linked to its vnet, which uses Azure&apos;s DNS. A note for an existing vnet.</source>
        <translation>专用终结点的区域未链接到其虚拟网络，而该网络使用 Azure DNS。对于现有虚拟网络，则为提示。</translation>
    </message>
    <message>
        <source>A private endpoint for an Azure service has no DNS zone group.</source>
        <translation>Azure 服务的专用终结点没有 DNS 区域组。</translation>
    </message>
    <message>
        <source>A vnet is linked to two zones of one name. A warning if it is linked twice to one zone, or registers its machines in two.</source>
        <translation>虚拟网络链接到两个同名区域。如果它两次链接到同一区域，或在两个区域中注册计算机，则为警告。</translation>
    </message>
    <message>
        <source>Put %1 in a subnet first, so that its zone can be linked.</source>
        <translation>请先将 %1 放入子网，才能链接其区域。</translation>
    </message>
    <message>
        <source>Netloom knows no zone for %1. Give it a target and the part to reach, or add its zone by hand.</source>
        <translation>Netloom 不知道 %1 对应的区域。请为其指定目标和要访问的子资源，或手动添加其区域。</translation>
    </message>
    <message>
        <source>The zone group of %1 is someone else&apos;s.</source>
        <translation>%1 的区域组属于他人。</translation>
    </message>
    <message>
        <source>%1 has its DNS already.</source>
        <translation>%1 已配置 DNS。</translation>
    </message>
    <message>
        <source>Move it to %1</source>
        <translation>将其移到 %1</translation>
    </message>
    <message>
        <source>Move it to a new subnet, %1</source>
        <translation>将其移到新子网 %1</translation>
    </message>
    <message>
        <source>Subnet %1 is delegated to %2, so Azure refuses private endpoint %3 in it.</source>
        <translation>子网 %1 已委派给 %2，因此 Azure 会拒绝其中的专用终结点 %3。</translation>
    </message>
    <message>
        <source>%1 does not say which part of its target to reach, such as: %2.</source>
        <translation>%1 未说明要访问目标的哪个子资源，例如：%2。</translation>
    </message>
    <message>
        <source>A target of type %1 has no part “%2”. It has: %3.</source>
        <translation>%1 类型的目标没有子资源“%2”。其子资源有：%3。</translation>
    </message>
    <message>
        <source>%1 has no target, and Azure needs exactly one.</source>
        <translation>%1 没有目标，而 Azure 要求恰好一个。</translation>
    </message>
    <message>
        <source>%1 has %2 connections, and Azure takes exactly one.</source>
        <translation>%1 有 %2 个连接，而 Azure 要求恰好一个。</translation>
    </message>
    <message>
        <source>Keep the automatic connection</source>
        <translation>保留自动连接</translation>
    </message>
    <message>
        <source>Keep the one that needs approval</source>
        <translation>保留需要批准的连接</translation>
    </message>
    <message>
        <source>The private endpoints in %1 ignore security group %2, because the subnet&apos;s endpoint policies are disabled.</source>
        <translation>%1 中的专用终结点会忽略安全组 %2，因为该子网的终结点策略已禁用。</translation>
    </message>
    <message>
        <source>Enable the policies</source>
        <translation>启用策略</translation>
    </message>
    <message>
        <source>A private endpoint is in a delegated subnet.</source>
        <translation>专用终结点位于已委派的子网中。</translation>
    </message>
    <message>
        <source>A private endpoint has not exactly one connection, or names a part that its target lacks.</source>
        <translation>专用终结点的连接不是恰好一个，或指定了其目标没有的子资源。</translation>
    </message>
    <message>
        <source>A subnet&apos;s private endpoints ignore its security group, because its endpoint policies are disabled.</source>
        <translation>子网的终结点策略已禁用，因此其专用终结点会忽略其安全组。</translation>
    </message>
    <message>
        <source>Make it %1 and static</source>
        <translation>将其设为 %1 静态地址</translation>
    </message>
    <message>
        <source>Public IP %1 has the Basic SKU, which Azure retired on 30 September 2025.</source>
        <translation>公共 IP %1 使用 Basic SKU，而 Azure 已于 2025 年 9 月 30 日将其停用。</translation>
    </message>
    <message>
        <source>Public IP %1 names no SKU. Older API versions then take Basic, which is retired.</source>
        <translation>公共 IP %1 未指定 SKU。较旧的 API 版本会因此采用已停用的 Basic。</translation>
    </message>
    <message>
        <source>Public IP %1 is Dynamic, but a %2 address must be static.</source>
        <translation>公共 IP %1 为 Dynamic，但 %2 地址必须是静态的。</translation>
    </message>
    <message>
        <source>Public IP %1 names no allocation, but a %2 address must be static.</source>
        <translation>公共 IP %1 未指定分配方式，但 %2 地址必须是静态的。</translation>
    </message>
    <message>
        <source>Make it static</source>
        <translation>将其设为静态</translation>
    </message>
    <message>
        <source>Public IP %1 belongs to %2 already, and can have only one user.</source>
        <translation>公共 IP %1 已属于 %2，而它只能有一个使用者。</translation>
    </message>
    <message>
        <source>Give %1 a new public IP</source>
        <translation>为 %1 提供新的公共 IP</translation>
    </message>
    <message>
        <source>Public IP prefix %1 belongs to %2 already, and can have only one user.</source>
        <translation>公共 IP 前缀 %1 已属于 %2，而它只能有一个使用者。</translation>
    </message>
    <message>
        <source>Give %1 a new prefix</source>
        <translation>为 %1 提供新的前缀</translation>
    </message>
    <message>
        <source>A public IP has the retired Basic SKU. A warning if it names none, or exists already.</source>
        <translation>公共 IP 使用已停用的 Basic SKU。如果未指定 SKU 或该 IP 已存在，则为警告。</translation>
    </message>
    <message>
        <source>A Standard public IP has dynamic allocation. A warning if it names none.</source>
        <translation>Standard 公共 IP 使用动态分配。如果未指定分配方式，则为警告。</translation>
    </message>
    <message>
        <source>Two NAT gateways, bastions or clusters use one public IP or prefix.</source>
        <translation>两个 NAT 网关、堡垒主机或群集使用同一个公共 IP 或前缀。</translation>
    </message>
    <message>
        <source>%1 is an address and not a range: it lacks a length, such as /24.</source>
        <translation>%1 是地址而非范围：它缺少长度（如 /24）。</translation>
    </message>
    <message>
        <source>“%1” is not a range. Write an address and a length, as in 10.0.1.0/24.</source>
        <translation>“%1”不是范围。请写出地址和长度，如 10.0.1.0/24。</translation>
    </message>
    <message>
        <source>%1 does not start on a /%2 boundary. The block that holds this address is %3.</source>
        <translation>%1 未从 /%2 边界开始。包含该地址的地址块是 %3。</translation>
    </message>
    <message>
        <source>Subnet %1 has no address range.</source>
        <translation>子网 %1 没有地址范围。</translation>
    </message>
    <message>
        <source>Azure refuses %1 as address space: it is set aside for multicast, broadcast, loopback, link-local or platform addresses.</source>
        <translation>Azure 会拒绝将 %1 用作地址空间：它保留用于多播、广播、环回、链路本地或平台地址。</translation>
    </message>
    <message>
        <source>%1 holds public addresses. Machines in %2 cannot reach their owners on the internet.</source>
        <translation>%1 包含公共地址。%2 中的计算机无法访问这些地址在 Internet 上的所有者。</translation>
    </message>
    <message>
        <source>%1 overlaps %2, another range of %3.</source>
        <translation>%1 与 %3 的另一个范围 %2 重叠。</translation>
    </message>
    <message>
        <source>Address space lies in a multicast, broadcast, loopback, link-local or platform range.</source>
        <translation>地址空间位于多播、广播、环回、链路本地或平台范围内。</translation>
    </message>
    <message>
        <source>IPv4 address space is public, which hides the real owners of those addresses.</source>
        <translation>IPv4 地址空间是公共的，会遮蔽这些地址的真正所有者。</translation>
    </message>
    <message>
        <source>Two ranges of one vnet overlap.</source>
        <translation>同一虚拟网络的两个范围重叠。</translation>
    </message>
    <message>
        <source>%1 has no owner. It must belong to a %2.</source>
        <translation>%1 没有所有者。它必须属于某个 %2。</translation>
    </message>
    <message>
        <source>“%1” is not the ARM id of a %2.</source>
        <translation>“%1”不是 %2 的 ARM ID。</translation>
    </message>
    <message>
        <source>More than one %1 is called “%2”. Name the one that is meant in full.</source>
        <translation>有多个 %1 名为“%2”。请用完整名称指明是哪一个。</translation>
    </message>
    <message>
        <source>ASO finds %1 by its object name, “%2”, and not as “%3”.</source>
        <translation>ASO 按对象名称“%2”而非“%3”查找 %1。</translation>
    </message>
    <message>
        <source>“%1” must name a %2, but names %3.</source>
        <translation>“%1”必须指定 %2，但指定的却是 %3。</translation>
    </message>
    <message>
        <source>%1 resources belong to “%2”, but the design has no such %3.</source>
        <translation>有 %1 个资源属于“%2”，但设计中没有这个 %3。</translation>
    </message>
    <message>
        <source>“%1” names “%2”, but the design has no such %3.</source>
        <translation>“%1”指定了“%2”，但设计中没有这个 %3。</translation>
    </message>
    <message>
        <source>Remove the reference</source>
        <translation>移除引用</translation>
    </message>
    <message>
        <source>“%1” names “%2”, which is in the design only if the variables in a name make it so.</source>
        <translation>“%1”指定了“%2”，它是否在设计中取决于名称中变量的取值。</translation>
    </message>
    <message>
        <source>An owner or a reference names something that is absent, ambiguous or of the wrong kind.</source>
        <translation>所有者或引用所指的对象不存在、有歧义或类型有误。</translation>
    </message>
    <message>
        <source>“%1” is not a region that Netloom knows. Did you mean “%2”?</source>
        <translation>“%1”不是 Netloom 已知的区域。是否是指“%2”？</translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation>将 %1 移到 %2</translation>
    </message>
    <message>
        <source>%1 is in %2, but %3 is in %4. They must share a region, and Azure answers that one is not found.</source>
        <translation>%1 位于 %2，但 %3 位于 %4。二者必须位于同一区域，否则 Azure 会报告找不到其中之一。</translation>
    </message>
    <message>
        <source>%1 is in subscription %2, but %3 is in %4. They must share a subscription.</source>
        <translation>%1 位于订阅 %2，但 %3 位于 %4。二者必须位于同一订阅。</translation>
    </message>
    <message>
        <source>A region is a near miss of a known one.</source>
        <translation>区域与某个已知区域拼写相近但不相同。</translation>
    </message>
    <message>
        <source>A subnet&apos;s security group or route table is in another subscription than the vnet, or a kubenet route table in another than the cluster. A warning for a NAT gateway.</source>
        <translation>子网的安全组或路由表与虚拟网络不在同一订阅，或 kubenet 路由表与群集不在同一订阅。对于 NAT 网关，则为警告。</translation>
    </message>
    <message>
        <source>%1 names no region. Azure needs one, and does not take it from the resource group.</source>
        <translation>%1 未指定区域。Azure 需要区域，且不会沿用资源组的区域。</translation>
    </message>
    <message>
        <source>%1 has no region, and Azure needs one.</source>
        <translation>%1 没有区域，而 Azure 需要区域。</translation>
    </message>
    <message>
        <source>Place it in %1, with a new public IP</source>
        <translation>将其放入 %1，并使用新的公共 IP</translation>
    </message>
    <message>
        <source>Place it in %1</source>
        <translation>将其放入 %1</translation>
    </message>
    <message>
        <source>%1 needs a value for “%2”.</source>
        <translation>%1 的“%2”需要一个值。</translation>
    </message>
    <message>
        <source>%1 does not say what its role applies to. Give one of: %2.</source>
        <translation>%1 未说明其角色作用于什么。请提供以下之一：%2。</translation>
    </message>
    <message>
        <source>%1 has several scopes (%2), and Azure takes one. Add a grant for each.</source>
        <translation>%1 有多个作用域（%2），而 Azure 只接受一个。请为每个作用域各添加一个角色分配。</translation>
    </message>
    <message>
        <source>Bastion %1 has the Developer SKU, which needs a virtual network.</source>
        <translation>堡垒主机 %1 使用 Developer SKU，这需要虚拟网络。</translation>
    </message>
    <message>
        <source>Bastion %1 needs a public IP.</source>
        <translation>堡垒主机 %1 需要公共 IP。</translation>
    </message>
    <message>
        <source>Bastion %1 needs an AzureBastionSubnet and a public IP.</source>
        <translation>堡垒主机 %1 需要 AzureBastionSubnet 和公共 IP。</translation>
    </message>
    <message>
        <source>Bastion %1 needs an AzureBastionSubnet.</source>
        <translation>堡垒主机 %1 需要 AzureBastionSubnet。</translation>
    </message>
    <message>
        <source>Cluster %1 is to use a user-assigned identity, but names none.</source>
        <translation>群集 %1 要使用用户分配的标识，但未指定标识。</translation>
    </message>
    <message>
        <source>Route %1 leads to an appliance, but does not give its address.</source>
        <translation>路由 %1 通向虚拟设备，但未提供其地址。</translation>
    </message>
    <message>
        <source>Route %1 leads to an appliance at “%2”, which is not an IP address.</source>
        <translation>路由 %1 通向位于“%2”的虚拟设备，但这不是 IP 地址。</translation>
    </message>
    <message>
        <source>Route %1 gives the address %2, which Azure refuses with the next hop %3.</source>
        <translation>路由 %1 提供了地址 %2，而下一跃点为 %3 时 Azure 会拒绝该地址。</translation>
    </message>
    <message>
        <source>Clear the address</source>
        <translation>清除地址</translation>
    </message>
    <message>
        <source>Send it to the appliance at %1</source>
        <translation>将其发往位于 %1 的虚拟设备</translation>
    </message>
    <message>
        <source>Azure refuses a route for %1. That platform address ignores routes, so it needs none.</source>
        <translation>Azure 会拒绝针对 %1 的路由。该平台地址不受路由影响，因此不需要路由。</translation>
    </message>
    <message>
        <source>“%1” is neither a range, such as 10.0.0.0/16, nor a service tag.</source>
        <translation>“%1”既不是范围（如 10.0.0.0/16），也不是服务标记。</translation>
    </message>
    <message>
        <source>Routes %1 and %2 both have the destination %3, and a table takes only one.</source>
        <translation>路由 %1 和 %2 的目标都是 %3，而一个路由表只接受其中一条。</translation>
    </message>
    <message>
        <source>The destination %1 and the next hop %2 are of different IP families.</source>
        <translation>目标 %1 和下一跃点 %2 属于不同的 IP 地址族。</translation>
    </message>
    <message>
        <source>A route to an appliance has no valid address for it.</source>
        <translation>通向虚拟设备的路由没有有效的设备地址。</translation>
    </message>
    <message>
        <source>A route has an appliance address, but another kind of next hop.</source>
        <translation>路由有虚拟设备地址，但下一跃点是其他类型。</translation>
    </message>
    <message>
        <source>A destination is neither a range nor a service tag, or is one of the two platform addresses.</source>
        <translation>目标既不是范围也不是服务标记，或是两个平台地址之一。</translation>
    </message>
    <message>
        <source>A destination and its next hop are of different IP families.</source>
        <translation>目标与其下一跃点属于不同的 IP 地址族。</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>CAPZ&apos;s admission</source>
        <translation>CAPZ 准入检查</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Names and references</source>
        <translation>名称和引用</translation>
    </message>
    <message>
        <source>Addresses and subnets</source>
        <translation>地址和子网</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>Security rules</source>
        <translation>安全规则</translation>
    </message>
    <message>
        <source>NAT gateways and public IPs</source>
        <translation>NAT 网关和公共 IP</translation>
    </message>
    <message>
        <source>Endpoints, delegations and private DNS</source>
        <translation>终结点、委派和专用 DNS</translation>
    </message>
    <message>
        <source>Peerings</source>
        <translation>对等互连</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>群集</translation>
    </message>
    <message>
        <source>Cluster identities and API servers</source>
        <translation>群集标识和 API 服务器</translation>
    </message>
    <message>
        <source>Kubeadm clusters</source>
        <translation>Kubeadm 群集</translation>
    </message>
    <message>
        <source>Cluster traffic</source>
        <translation>群集流量</translation>
    </message>
    <message>
        <source>Use priority %1</source>
        <translation>使用优先级 %1</translation>
    </message>
    <message>
        <source>Rule %1 has priority %2, and Azure takes only 100 to 4096.</source>
        <translation>规则 %1 的优先级为 %2，而 Azure 只接受 100 到 4096。</translation>
    </message>
    <message>
        <source>Inbound rules %1 and %2 both have priority %3, which Azure refuses.</source>
        <translation>入站规则 %1 和 %2 的优先级都是 %3，Azure 会拒绝。</translation>
    </message>
    <message>
        <source>Outbound rules %1 and %2 both have priority %3, which Azure refuses.</source>
        <translation>出站规则 %1 和 %2 的优先级都是 %3，Azure 会拒绝。</translation>
    </message>
    <message>
        <source>CAPZ adds inbound rule %1 at priority %3, which rule %2 has too. Azure refuses that.</source>
        <translation>CAPZ 会以优先级 %3 添加入站规则 %1，而规则 %2 也使用该优先级。Azure 会拒绝。</translation>
    </message>
    <message>
        <source>Swap priorities with %1</source>
        <translation>与 %1 交换优先级</translation>
    </message>
    <message>
        <source>Move ahead of %1, to priority %2</source>
        <translation>移到 %1 之前，优先级设为 %2</translation>
    </message>
    <message>
        <source>Rule %1 (%2) has no effect: all that it matches is decided earlier, by %3.</source>
        <translation>规则 %1（%2）不起作用：它匹配的所有流量都已先由 %3 决定。</translation>
    </message>
    <message>
        <source>Rule %1 (%2) allows nothing: all that it matches is denied earlier, by %3.</source>
        <translation>规则 %1（%2）不会允许任何流量：它匹配的所有流量都已先被 %3 拒绝。</translation>
    </message>
    <message>
        <source>Rule %1 (%2) denies nothing: all that it matches is allowed earlier, by %3.</source>
        <translation>规则 %1（%2）不会拒绝任何流量：它匹配的所有流量都已先被 %3 允许。</translation>
    </message>
    <message>
        <source>Remove rule %1</source>
        <translation>移除规则 %1</translation>
    </message>
    <message>
        <source>Rule %1 opens remote login (TCP %2) to the whole internet.</source>
        <translation>规则 %1 向整个 Internet 开放了远程登录（TCP %2）。</translation>
    </message>
    <message>
        <source>Allow only VirtualNetwork</source>
        <translation>仅允许 VirtualNetwork</translation>
    </message>
    <message>
        <source>A priority is outside 100 to 4096.</source>
        <translation>优先级不在 100 到 4096 之间。</translation>
    </message>
    <message>
        <source>Two rules of one group have the same priority and direction.</source>
        <translation>同一安全组中的两条规则优先级和方向都相同。</translation>
    </message>
    <message>
        <source>Earlier rules decide every packet that a rule matches the opposite way. A note if any decides the same way.</source>
        <translation>某条规则匹配的每个数据包都已被更靠前的规则作出相反的决定。如果有任何决定与之相同，则为提示。</translation>
    </message>
    <message>
        <source>A rule allows TCP 22 or 3389 from the whole internet. A note for the one that CAPZ adds.</source>
        <translation>规则允许来自整个 Internet 的 TCP 22 或 3389。对于 CAPZ 添加的规则，则为提示。</translation>
    </message>
    <message>
        <source>Split into a list</source>
        <translation>拆分为列表</translation>
    </message>
    <message>
        <source>The port range %1 ends before it starts.</source>
        <translation>端口范围 %1 的终点在起点之前。</translation>
    </message>
    <message>
        <source>Azure refuses “%1”. Each value must be *, one port or one range, from 0 to 65535.</source>
        <translation>Azure 会拒绝“%1”。每个值必须是 *、一个端口或一个范围，且介于 0 到 65535 之间。</translation>
    </message>
    <message>
        <source>Azure refuses %1, which has bits set after its length. The block that holds it is %2.</source>
        <translation>Azure 会拒绝 %1，因为它在长度之后仍有非零位。包含它的地址块是 %2。</translation>
    </message>
    <message>
        <source>Azure refuses “%1”. Each value must be *, one address, one range or one service tag.</source>
        <translation>Azure 会拒绝“%1”。每个值必须是 *、一个地址、一个范围或一个服务标记。</translation>
    </message>
    <message numerus="yes">
        <source>Split into %n rule(s)</source>
        <translation>
            <numerusform>拆分为 %n 条规则</numerusform>
        </translation>
    </message>
    <message>
        <source>Azure refuses %1 in a list, which takes only addresses and ranges. A tag or * must stand alone.</source>
        <translation>Azure 会拒绝列表中的 %1，列表只接受地址和范围。标记或 * 必须单独使用。</translation>
    </message>
    <message>
        <source>Use %1 by itself</source>
        <translation>单独使用 %1</translation>
    </message>
    <message>
        <source>“%1” is given both as %2 and as the list %3. Azure takes only one of the two.</source>
        <translation>“%1”同时以 %2 和列表 %3 的形式给出。Azure 只接受其中之一。</translation>
    </message>
    <message>
        <source>“%1” is given both as %2 and as application security groups. Azure takes only one of the two.</source>
        <translation>“%1”同时以 %2 和应用程序安全组的形式给出。Azure 只接受其中之一。</translation>
    </message>
    <message>
        <source>Keep the application security groups</source>
        <translation>保留应用程序安全组</translation>
    </message>
    <message>
        <source>Rule %1 has no “%2”, and Azure assumes none.</source>
        <translation>规则 %1 没有“%2”，而 Azure 没有相应的默认值。</translation>
    </message>
    <message>
        <source>“%1” is not a service tag that Netloom knows. Did you mean “%2”?</source>
        <translation>“%1”不是 Netloom 已知的服务标记。是否是指“%2”？</translation>
    </message>
    <message>
        <source>“%1” is not a service tag that Netloom knows. Azure may have added it.</source>
        <translation>“%1”不是 Netloom 已知的服务标记。它可能是 Azure 新增的。</translation>
    </message>
    <message>
        <source>A port value is not *, one port or one range from 0 to 65535. A warning for a range that runs backwards.</source>
        <translation>端口值不是 *，也不是 0 到 65535 之间的一个端口或一个范围。对于起止颠倒的范围，则为警告。</translation>
    </message>
    <message>
        <source>An address is not *, an IP address, a range without host bits, or a service tag.</source>
        <translation>地址不是 *、IP 地址、不含主机位的范围或服务标记。</translation>
    </message>
    <message>
        <source>A service tag or * stands in a list of addresses, even alone.</source>
        <translation>服务标记或 * 出现在地址列表中（即使是唯一一项）。</translation>
    </message>
    <message>
        <source>One side of a rule gives its addresses or its ports in no way, or in more than one.</source>
        <translation>规则的某一侧未给出地址或端口，或以多种方式给出。</translation>
    </message>
    <message>
        <source>A service tag is a near miss of a known one. A note for any other that is not known.</source>
        <translation>服务标记与某个已知标记拼写相近但不相同。对于其他未知标记，则为提示。</translation>
    </message>
    <message>
        <source>Azure refuses security group %1 on GatewaySubnet.</source>
        <translation>Azure 会拒绝在 GatewaySubnet 上使用安全组 %1。</translation>
    </message>
    <message>
        <source>Azure refuses NAT gateway %1 on GatewaySubnet.</source>
        <translation>Azure 会拒绝在 GatewaySubnet 上使用 NAT 网关 %1。</translation>
    </message>
    <message>
        <source>Keep gateway routes</source>
        <translation>保留网关路由</translation>
    </message>
    <message>
        <source>Route table %1 gives GatewaySubnet a route for 0.0.0.0/0, which stops the gateway working.</source>
        <translation>路由表 %1 为 GatewaySubnet 提供了 0.0.0.0/0 的路由，这会使网关无法工作。</translation>
    </message>
    <message>
        <source>Route table %1 hides gateway routes from GatewaySubnet, which stops the gateway working.</source>
        <translation>路由表 %1 对 GatewaySubnet 屏蔽了网关路由，这会使网关无法工作。</translation>
    </message>
    <message>
        <source>Route table %1 does not send 0.0.0.0/0 to the internet, which Azure Firewall requires of its subnet.</source>
        <translation>路由表 %1 未将 0.0.0.0/0 发往 Internet，而 Azure 防火墙要求其子网必须如此。</translation>
    </message>
    <message>
        <source>Add a route to the internet</source>
        <translation>添加通向 Internet 的路由</translation>
    </message>
    <message>
        <source>%1 is too small for %2, which should be a /%3 or larger.</source>
        <translation>%1 对 %2 而言太小，该子网应为 /%3 或更大。</translation>
    </message>
    <message>
        <source>Azure does not support %1 on %2.</source>
        <translation>Azure 不支持在 %2 上使用 %1。</translation>
    </message>
    <message>
        <source>%1 uses %2, which Azure sets aside for its own service.</source>
        <translation>%1 使用了 %2，而 Azure 将其保留给自己的服务。</translation>
    </message>
    <message>
        <source>GatewaySubnet has a security group or a NAT gateway.</source>
        <translation>GatewaySubnet 关联了安全组或 NAT 网关。</translation>
    </message>
    <message>
        <source>GatewaySubnet&apos;s route table holds 0.0.0.0/0, or ignores gateway routes.</source>
        <translation>GatewaySubnet 的路由表包含 0.0.0.0/0，或忽略网关路由。</translation>
    </message>
    <message>
        <source>AzureFirewallSubnet&apos;s route table does not send 0.0.0.0/0 to the internet, and the firewall is not set up for forced tunnelling.</source>
        <translation>AzureFirewallSubnet 的路由表未将 0.0.0.0/0 发往 Internet，且防火墙未配置强制隧道。</translation>
    </message>
    <message>
        <source>A subnet that Azure sets aside for a service is too small, has an attachment that the service does not support, or holds part of a cluster or a private endpoint.</source>
        <translation>Azure 保留给某项服务的子网太小、关联了该服务不支持的资源，或包含群集的一部分或专用终结点。</translation>
    </message>
    <message>
        <source>Add %1 to %2</source>
        <translation>将 %1 添加到 %2</translation>
    </message>
    <message>
        <source>%1 is not inside the address space of %2 (%3).</source>
        <translation>%1 不在 %2 的地址空间（%3）内。</translation>
    </message>
    <message>
        <source>%1 overlaps subnet %2 (%3): they share all of %4.</source>
        <translation>%1 与子网 %2（%3）重叠：整个 %4 为二者共有。</translation>
    </message>
    <message>
        <source>%1 overlaps subnet %2 (%3): they share %4 addresses.</source>
        <translation>%1 与子网 %2（%3）重叠：有 %4 个地址为二者共有。</translation>
    </message>
    <message>
        <source>%1 is a /%2, but an IPv6 subnet must be exactly a /64.</source>
        <translation>%1 为 /%2，但 IPv6 子网必须恰好为 /64。</translation>
    </message>
    <message>
        <source>%1 is a /%2, but the largest subnet is a /2.</source>
        <translation>%1 为 /%2，但子网最大为 /2。</translation>
    </message>
    <message>
        <source>%1 is a /%2, but the smallest subnet is a /29, as Azure keeps five addresses of each.</source>
        <translation>%1 为 /%2，但子网最小为 /29，因为 Azure 在每个子网中保留五个地址。</translation>
    </message>
    <message>
        <source>%1 has only IPv6 addresses. Azure networks are IPv4 or dual-stack, and AKS nodes need IPv4.</source>
        <translation>%1 只有 IPv6 地址。Azure 网络须为 IPv4 或双堆栈，且 AKS 节点需要 IPv4。</translation>
    </message>
    <message>
        <source>A vnet or subnet has no IPv4 range.</source>
        <translation>虚拟网络或子网没有 IPv4 范围。</translation>
    </message>
    <message>
        <source>Azure has no service endpoint “%1”. Did you mean “%2”?</source>
        <translation>Azure 没有服务终结点“%1”。是否是指“%2”？</translation>
    </message>
    <message>
        <source>%1 lists the endpoint %2 twice.</source>
        <translation>%1 两次列出终结点 %2。</translation>
    </message>
    <message>
        <source>%1 has both %2 and %3, and Azure takes only one. The second reaches every region.</source>
        <translation>%1 同时有 %2 和 %3，而 Azure 只接受其中之一。后者可访问所有区域。</translation>
    </message>
    <message>
        <source>%1 admits subnet %2, which has no %3 endpoint, so Azure refuses that network rule.</source>
        <translation>%1 允许子网 %2 访问，但该子网没有 %3 终结点，因此 Azure 会拒绝该网络规则。</translation>
    </message>
    <message>
        <source>“%1” is not a service that Netloom knows a subnet can be delegated to.</source>
        <translation>据 Netloom 所知，“%1”不是可接受子网委派的服务。</translation>
    </message>
    <message>
        <source>Azure has no delegation “%1”. Did you mean “%2”?</source>
        <translation>Azure 没有委派“%1”。是否是指“%2”？</translation>
    </message>
    <message>
        <source>%1 is delegated to %2 already, and can serve only one service.</source>
        <translation>%1 已委派给 %2，而它只能供一项服务使用。</translation>
    </message>
    <message>
        <source>A service endpoint is malformed or a near miss of a known one. A warning for any other unknown name.</source>
        <translation>服务终结点格式有误，或与某个已知终结点拼写相近但不相同。对于其他未知名称，则为警告。</translation>
    </message>
    <message>
        <source>A subnet has both Microsoft.Storage and Microsoft.Storage.Global. A warning for one service twice.</source>
        <translation>子网同时有 Microsoft.Storage 和 Microsoft.Storage.Global。如果同一服务出现两次，则为警告。</translation>
    </message>
    <message>
        <source>An imported storage account or vault admits a subnet that lacks the service&apos;s endpoint.</source>
        <translation>导入的存储帐户或保管库允许某个子网访问，但该子网缺少相应的服务终结点。</translation>
    </message>
    <message>
        <source>A subnet is delegated to an unknown service, or to two.</source>
        <translation>子网委派给了未知服务，或委派给了两项服务。</translation>
    </message>
    <message>
        <source>Attach to %1</source>
        <translation>关联到 %1</translation>
    </message>
    <message>
        <source>Route table %1 is attached to no subnet, so its routes have no effect.</source>
        <translation>路由表 %1 未关联到任何子网，因此其路由不起作用。</translation>
    </message>
    <message>
        <source>Security group %1 is attached to no subnet, so it filters nothing there.</source>
        <translation>安全组 %1 未关联到任何子网，因此不会筛选任何子网的流量。</translation>
    </message>
    <message>
        <source>NAT gateway %1 is attached to no subnet, so no traffic leaves through it.</source>
        <translation>NAT 网关 %1 未关联到任何子网，因此没有流量经由它出站。</translation>
    </message>
    <message>
        <source>Nothing in the design uses public IP %1.</source>
        <translation>设计中没有任何资源使用公共 IP %1。</translation>
    </message>
    <message>
        <source>Nothing in the design uses public IP prefix %1.</source>
        <translation>设计中没有任何资源使用公共 IP 前缀 %1。</translation>
    </message>
    <message>
        <source>A route table, security group, NAT gateway, public IP or prefix is attached to nothing.</source>
        <translation>路由表、安全组、NAT 网关、公共 IP 或前缀未关联到任何资源。</translation>
    </message>
    <message>
        <source>Add a route table that leads to %1</source>
        <translation>添加通向 %1 的路由表</translation>
    </message>
    <message>
        <source>Cluster %1 leaves by its own routes, but has no subnet to attach them to. AKS refuses to create it.</source>
        <translation>群集 %1 通过自定义路由出站，但没有可关联这些路由的子网。AKS 会拒绝创建它。</translation>
    </message>
    <message>
        <source>Cluster %1 leaves by its own routes, so subnet %2 must exist already, with a route table. CAPZ attaches none.</source>
        <translation>群集 %1 通过自定义路由出站，因此子网 %2 必须已存在并关联了路由表。CAPZ 不会代为关联。</translation>
    </message>
    <message>
        <source>Cluster %1 leaves by its own routes, but subnet %2 has no route table. AKS refuses to put nodes there.</source>
        <translation>群集 %1 通过自定义路由出站，但子网 %2 没有路由表。AKS 会拒绝在其中放置节点。</translation>
    </message>
    <message>
        <source>Send 0.0.0.0/0 to %1</source>
        <translation>将 0.0.0.0/0 发往 %1</translation>
    </message>
    <message>
        <source>Route %1 sends 0.0.0.0/0 to %2, but cluster %3 leaves by its own routes, and AKS then takes only an appliance or a gateway.</source>
        <translation>路由 %1 将 0.0.0.0/0 发往 %2，但群集 %3 通过自定义路由出站，此时 AKS 只接受虚拟设备或网关。</translation>
    </message>
    <message>
        <source>Route table %1 has no route for 0.0.0.0/0. Unless a gateway announces one, the nodes of cluster %2 have no way out.</source>
        <translation>路由表 %1 没有 0.0.0.0/0 的路由。除非有网关播发该路由，否则群集 %2 的节点没有出口。</translation>
    </message>
    <message>
        <source>Route table %1 has no route for 0.0.0.0/0, so AKS refuses cluster %2, which leaves by its own routes.</source>
        <translation>路由表 %1 没有 0.0.0.0/0 的路由，因此 AKS 会拒绝通过自定义路由出站的群集 %2。</translation>
    </message>
    <message>
        <source>Remove the load balancer&apos;s settings</source>
        <translation>移除负载均衡器的设置</translation>
    </message>
    <message>
        <source>Cluster %1 leaves by its own routes, so AKS may refuse its settings for an outbound load balancer.</source>
        <translation>群集 %1 通过自定义路由出站，因此 AKS 可能会拒绝其出站负载均衡器设置。</translation>
    </message>
    <message>
        <source>Cluster %1 leaves by its own routes, so AKS may refuse public IPs on the nodes of pool %2.</source>
        <translation>群集 %1 通过自定义路由出站，因此 AKS 可能会拒绝节点池 %2 的节点使用公共 IP。</translation>
    </message>
    <message>
        <source>Turn node public IPs off</source>
        <translation>关闭节点公共 IP</translation>
    </message>
    <message>
        <source>With userDefinedRouting, a node subnet has no route table, or there is no subnet.</source>
        <translation>使用 userDefinedRouting 时，节点子网没有路由表，或根本没有子网。</translation>
    </message>
    <message>
        <source>With userDefinedRouting, nodes have public IPs or the load balancer has outbound settings.</source>
        <translation>使用 userDefinedRouting 时，节点具有公共 IP，或负载均衡器具有出站设置。</translation>
    </message>
    <message>
        <source>“%1” holds a malformed placeholder. Write ${NAME} or ${NAME:=default}.</source>
        <translation>“%1”含有格式错误的占位符。请写成 ${NAME} 或 ${NAME:=default}。</translation>
    </message>
    <message>
        <source>%1 has no value, so the fields that use it were not checked, starting with “%2” of %3.</source>
        <translation>%1 没有值，因此未检查使用它的字段，其中第一个是 %3 的“%2”。</translation>
    </message>
    <message>
        <source>A text holds a placeholder that clusterctl would refuse.</source>
        <translation>文本含有 clusterctl 会拒绝的占位符。</translation>
    </message>
    <message>
        <source>An address, port, priority or reference was not checked, because a variable has no value.</source>
        <translation>由于变量没有值，未检查某个地址、端口、优先级或引用。</translation>
    </message>
    <message>
        <source>The waiver of %1 gives no reason, so it has no effect.</source>
        <translation>对 %1 的豁免未给出理由，因此不起作用。</translation>
    </message>
    <message>
        <source>There is no rule “%1” to waive.</source>
        <translation>不存在可豁免的规则“%1”。</translation>
    </message>
    <message>
        <source>There is no rule “%1” to waive. Did you mean “%2”?</source>
        <translation>不存在可豁免的规则“%1”。是否是指“%2”？</translation>
    </message>
    <message>
        <source>Remove the waiver</source>
        <translation>移除豁免</translation>
    </message>
    <message>
        <source>A waiver gives no reason, or names no known rule.</source>
        <translation>豁免未给出理由，或所指规则未知。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A heading: the kind of a resource, and its name.
----------
Joins two sentences.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Subnet %1 is in another network.</source>
        <translation>子网 %1 位于另一个网络中。</translation>
    </message>
    <message>
        <source>No subnet there has that address.</source>
        <translation>那里没有子网包含该地址。</translation>
    </message>
    <message>
        <source>The design does not show which subnet has that address.</source>
        <translation>设计未表明该地址属于哪个子网。</translation>
    </message>
    <message>
        <source>That address cannot be reached there.</source>
        <translation>在那里无法访问该地址。</translation>
    </message>
    <message>
        <source>The routes of appliance %1 lead back to it, so it goes round in a loop.</source>
        <translation>虚拟设备 %1 的路由又指回它自身，因此流量陷入环路。</translation>
    </message>
    <message>
        <source>Appliance %1 is outside the design, and so is what it does.</source>
        <translation>虚拟设备 %1 及其行为都在设计之外。</translation>
    </message>
    <message>
        <source>It goes on only if appliance %1 allows it, whose rules are outside the design.</source>
        <translation>只有虚拟设备 %1 允许，流量才能继续前行，而其规则在设计之外。</translation>
    </message>
    <message>
        <source>Peering %1 does not allow forwarded traffic, so %2 drops it.</source>
        <translation>对等互连 %1 不允许转发的流量，因此 %2 将其丢弃。</translation>
    </message>
    <message>
        <source>The design does not say whether peering %1 lets forwarded traffic into %2.</source>
        <translation>设计未说明对等互连 %1 是否允许转发的流量进入 %2。</translation>
    </message>
    <message>
        <source>Peering %1 lets forwarded traffic into %2.</source>
        <translation>对等互连 %1 允许转发的流量进入 %2。</translation>
    </message>
    <message>
        <source>The way out through %1 carries only TCP and UDP.</source>
        <translation>经由 %1 的出口只承载 TCP 和 UDP。</translation>
    </message>
    <message>
        <source>The NAT gateway that subnet %1 names is not in the design.</source>
        <translation>子网 %1 指定的 NAT 网关不在设计中。</translation>
    </message>
    <message>
        <source>It leaves through NAT gateway %1.</source>
        <translation>流量通过 NAT 网关 %1 出站。</translation>
    </message>
    <message>
        <source>NAT gateway %1 has no public IP to leave with.</source>
        <translation>NAT 网关 %1 没有可用于出站的公共 IP。</translation>
    </message>
    <message>
        <source>It leaves through NAT gateway %1, if that has a public IP. None is drawn.</source>
        <translation>如果 NAT 网关 %1 有公共 IP，流量将通过它出站。设计中未绘制其公共 IP。</translation>
    </message>
    <message>
        <source>The outbound type of cluster %1 is not known.</source>
        <translation>群集 %1 的出站类型未知。</translation>
    </message>
    <message>
        <source>It leaves through the load balancer of cluster %1.</source>
        <translation>流量通过群集 %1 的负载均衡器出站。</translation>
    </message>
    <message>
        <source>It leaves through the NAT gateway that AKS makes for cluster %1.</source>
        <translation>流量通过 AKS 为群集 %1 创建的 NAT 网关出站。</translation>
    </message>
    <message>
        <source>Whether cluster %1 has an outbound load balancer is not known.</source>
        <translation>无法确定群集 %1 是否有出站负载均衡器。</translation>
    </message>
    <message>
        <source>The control plane of cluster %1 is behind an internal load balancer, and has no way out of its own.</source>
        <translation>群集 %1 的控制平面位于内部负载均衡器之后，没有自己的出口。</translation>
    </message>
    <message>
        <source>The design does not show what way out subnet %1 has.</source>
        <translation>设计未表明子网 %1 有何出口。</translation>
    </message>
    <message>
        <source>Subnet %1 has no NAT gateway, public IP, outbound load balancer or default outbound access, so it has no public address to leave with.</source>
        <translation>子网 %1 没有 NAT 网关、公共 IP、出站负载均衡器或默认出站访问，因此没有可用于出站的公共地址。</translation>
    </message>
    <message>
        <source>Subnet %1 has only default outbound access, which Azure promises for no more than TCP and UDP over IPv4.</source>
        <translation>子网 %1 只有默认出站访问，而 Azure 仅保证它支持 IPv4 上的 TCP 和 UDP。</translation>
    </message>
    <message>
        <source>It leaves subnet %1 by default outbound access, with an address that Azure picks and may change.</source>
        <translation>流量通过默认出站访问离开子网 %1，所用地址由 Azure 选择且可能变化。</translation>
    </message>
    <message>
        <source>It leaves with a public IP of %1&apos;s own.</source>
        <translation>流量使用 %1 自己的公共 IP 出站。</translation>
    </message>
    <message>
        <source>It leaves with a public address of appliance %1, which the design does not show.</source>
        <translation>流量使用虚拟设备 %1 的公共地址出站，设计未表明该地址。</translation>
    </message>
    <message>
        <source>Nothing leads from the internet to the private addresses of %1.</source>
        <translation>从 Internet 没有通向 %1 的专用地址的路径。</translation>
    </message>
    <message>
        <source>The API server of cluster %1 is private.</source>
        <translation>群集 %1 的 API 服务器是专用的。</translation>
    </message>
    <message>
        <source>It gets to the nodes of cluster %1 only if a Kubernetes service opens the port, which the design does not show.</source>
        <translation>只有 Kubernetes 服务开放了该端口，流量才能到达群集 %1 的节点，而设计未表明这一点。</translation>
    </message>
    <message>
        <source>A public IP or load balancer admits nothing without a rule that allows it, and subnet %1 has no security group.</source>
        <translation>没有规则允许时，公共 IP 或负载均衡器不接受任何流量，而子网 %1 没有安全组。</translation>
    </message>
    <message>
        <source>It comes in through the public load balancer of cluster %1.</source>
        <translation>流量通过群集 %1 的公共负载均衡器进入。</translation>
    </message>
    <message>
        <source>It comes in through a public IP of %1.</source>
        <translation>流量通过 %1 的公共 IP 进入。</translation>
    </message>
    <message>
        <source>It gets to subnet %1 only through a public IP or load balancer, which the design does not show.</source>
        <translation>流量只能通过公共 IP 或负载均衡器到达子网 %1，而设计未表明这些资源。</translation>
    </message>
    <message>
        <source>“%1” is not the tag of a service, such as Storage.</source>
        <translation>“%1”不是服务标记（如 Storage）。</translation>
    </message>
    <message>
        <source>There is no service “%1”. Did you mean “%2”?</source>
        <translation>不存在服务“%1”。是否是指“%2”？</translation>
    </message>
    <message>
        <source>%1 neither sends nor receives traffic.</source>
        <translation>%1 既不发送也不接收流量。</translation>
    </message>
    <message>
        <source>“%1” has bits set after its length. Did you mean %2?</source>
        <translation>“%1”在其长度之后仍有非零位。是否是指 %2？</translation>
    </message>
    <message>
        <source>“%1” is not an end. Write KIND/NAME, pods/CLUSTER, apiServer/CLUSTER, service/TAG, an address, a range or internet.</source>
        <translation>“%1”不是有效的一端。请写 KIND/NAME、pods/CLUSTER、apiServer/CLUSTER、service/TAG、地址、范围或 internet。</translation>
    </message>
    <message>
        <source>“%1” is neither %2 nor %3.</source>
        <translation>“%1”既不是 %2，也不是 %3。</translation>
    </message>
    <message>
        <source>%1 must reach %2, but this is blocked: %3. %4</source>
        <translation>%1 必须能访问 %2，但以下流量被阻止：%3。%4</translation>
    </message>
    <message>
        <source>%1 must reach %2, which the design cannot prove for this: %3. %4</source>
        <translation>%1 必须能访问 %2，但对于以下流量，设计无法证实这一点：%3。%4</translation>
    </message>
    <message>
        <source>%1 reaches %2 only by its address. %3</source>
        <translation>%1 只能通过地址访问 %2。%3</translation>
    </message>
    <message>
        <source>%1 reaches %2 with %3.</source>
        <translation>%1 可通过 %3 访问 %2。</translation>
    </message>
    <message>
        <source>%1 cannot reach %2 with %3. %4</source>
        <translation>%1 无法通过 %3 访问 %2。%4</translation>
    </message>
    <message>
        <source>%1 must never reach %2, but this passes: %3. %4</source>
        <translation>%1 绝不能访问 %2，但以下流量可以通过：%3。%4</translation>
    </message>
    <message>
        <source>%1 must never reach %2, but this may pass: %3. %4</source>
        <translation>%1 绝不能访问 %2，但以下流量可能通过：%3。%4</translation>
    </message>
    <message>
        <source>Expectation %1 cannot be checked while a variable in “%2” is unset.</source>
        <translation>“%2”中有变量未设置，无法检查预期 %1。</translation>
    </message>
    <message>
        <source>Expectation %1 cannot be checked. %2</source>
        <translation>无法检查预期 %1。%2</translation>
    </message>
    <message>
        <source>Default rule %1 of security group %2 lets it into %3.</source>
        <translation>安全组 %2 的默认规则 %1 允许流量进入 %3。</translation>
    </message>
    <message>
        <source>No rule of security group %2 lets it into %3, so default rule %1 denies it.</source>
        <translation>安全组 %2 没有规则允许流量进入 %3，因此默认规则 %1 将其拒绝。</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 lets it into %3.</source>
        <translation>安全组 %2 的规则 %1 允许流量进入 %3。</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 keeps it out of %3.</source>
        <translation>安全组 %2 的规则 %1 阻止流量进入 %3。</translation>
    </message>
    <message>
        <source>Default rule %1 of security group %2 lets it out of %3.</source>
        <translation>安全组 %2 的默认规则 %1 允许流量离开 %3。</translation>
    </message>
    <message>
        <source>No rule of security group %2 lets it out of %3, so default rule %1 denies it.</source>
        <translation>安全组 %2 没有规则允许流量离开 %3，因此默认规则 %1 将其拒绝。</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 lets it out of %3.</source>
        <translation>安全组 %2 的规则 %1 允许流量离开 %3。</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 keeps it from leaving %3.</source>
        <translation>安全组 %2 的规则 %1 阻止流量离开 %3。</translation>
    </message>
    <message>
        <source>The rules of security group %1 cut it into too many parts to follow.</source>
        <translation>安全组 %1 的规则将流量分成的部分过多，无法逐一跟踪。</translation>
    </message>
    <message>
        <source>Security group %1 exists already, and may have rules that are not drawn.</source>
        <translation>安全组 %1 已存在，可能有未绘制的规则。</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 may decide, but has a value that is missing, malformed or an unset variable.</source>
        <translation>安全组 %2 的规则 %1 可能起决定作用，但它有值缺失、格式错误或是未设置的变量。</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 may decide, depending on the members of an application security group.</source>
        <translation>安全组 %2 的规则 %1 可能起决定作用，这取决于应用程序安全组的成员。</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 may decide, but names ports for a protocol that has none.</source>
        <translation>安全组 %2 的规则 %1 可能起决定作用，但它为没有端口的协议指定了端口。</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 may decide, depending on which addresses Azure counts as %3.</source>
        <translation>安全组 %2 的规则 %1 可能起决定作用，这取决于 Azure 将哪些地址计入 %3。</translation>
    </message>
    <message>
        <source>The security group that subnet %1 names is not in the design.</source>
        <translation>子网 %1 指定的安全组不在设计中。</translation>
    </message>
    <message>
        <source>Subnet %1 is defined elsewhere, and may have a security group that is not drawn.</source>
        <translation>子网 %1 在别处定义，可能有未绘制的安全组。</translation>
    </message>
    <message>
        <source>Subnet %1 has no security group to keep it out.</source>
        <translation>子网 %1 没有安全组阻止流量进入。</translation>
    </message>
    <message>
        <source>Subnet %1 has no security group to keep it in.</source>
        <translation>子网 %1 没有安全组阻止流量离开。</translation>
    </message>
    <message>
        <source>The private endpoint policies of subnet %1 exempt its endpoints from its security group.</source>
        <translation>子网 %1 的专用终结点策略使其终结点不受安全组约束。</translation>
    </message>
    <message>
        <source>Rule %1 denies it if the private endpoints of subnet %2 obey security groups, which the design does not say.</source>
        <translation>如果子网 %2 的专用终结点遵循安全组，规则 %1 将拒绝该流量，而设计未说明是否遵循。</translation>
    </message>
    <message>
        <source>The network plugin of cluster %1 carries it, and is outside the design.</source>
        <translation>流量由群集 %1 的网络插件承载，而该插件在设计之外。</translation>
    </message>
    <message>
        <source>It gets to the pods of cluster %1 only by routes that Kubernetes adds, which the design does not show.</source>
        <translation>流量只能通过 Kubernetes 添加的路由到达群集 %1 的 Pod，而设计未表明这些路由。</translation>
    </message>
    <message>
        <source>The pods of cluster %1 have addresses only within it. Others reach them through a service.</source>
        <translation>群集 %1 的 Pod 地址仅在群集内有效。外部须通过服务访问它们。</translation>
    </message>
    <message>
        <source>The public API server of cluster %1 admits every address.</source>
        <translation>群集 %1 的公共 API 服务器接受所有地址。</translation>
    </message>
    <message>
        <source>The authorized ranges of cluster %1 admit it.</source>
        <translation>群集 %1 的授权范围允许该流量。</translation>
    </message>
    <message>
        <source>The design does not show whether its public address is among the authorized ranges of cluster %1.</source>
        <translation>设计未表明其公共地址是否在群集 %1 的授权范围内。</translation>
    </message>
    <message>
        <source>It comes from outside the authorized ranges of cluster %1.</source>
        <translation>流量来自群集 %1 的授权范围之外。</translation>
    </message>
    <message>
        <source>Private endpoint %1 works only once the owner of its target has approved it.</source>
        <translation>专用终结点 %1 须经其目标的所有者批准后才能使用。</translation>
    </message>
    <message>
        <source>It arrives at %1.</source>
        <translation>流量到达 %1。</translation>
    </message>
    <message>
        <source>The reply bypasses appliance %1. A firewall that sees only one direction drops the connection, unless it translates the source address.</source>
        <translation>响应绕过了虚拟设备 %1。只看到单向流量的防火墙会丢弃连接，除非它转换源地址。</translation>
    </message>
    <message>
        <source>Only the reply crosses appliance %1. A firewall that sees only one direction drops the connection.</source>
        <translation>只有响应经过虚拟设备 %1。只看到单向流量的防火墙会丢弃连接。</translation>
    </message>
    <message>
        <source>A private endpoint only answers, and opens no connection.</source>
        <translation>专用终结点只作响应，不发起连接。</translation>
    </message>
    <message>
        <source>Neither end is in a subnet of the design.</source>
        <translation>两端都不在设计的子网中。</translation>
    </message>
    <message>
        <source>Virtual networks drop GRE and IP-in-IP.</source>
        <translation>虚拟网络会丢弃 GRE 和 IP-in-IP。</translation>
    </message>
    <message>
        <source>The pods of cluster %1 send it with the address of their node.</source>
        <translation>群集 %1 的 Pod 使用其节点的地址发送流量。</translation>
    </message>
    <message>
        <source>Virtual networks drop multicast and broadcast.</source>
        <translation>虚拟网络会丢弃多播和广播。</translation>
    </message>
    <message>
        <source>The machine&apos;s own host sends it.</source>
        <translation>流量由计算机自己的宿主机发出。</translation>
    </message>
    <message>
        <source>It comes from outside the design, by a way that the design does not show.</source>
        <translation>流量来自设计之外，设计未表明其路径。</translation>
    </message>
    <message>
        <source>%1 answers only on %2.</source>
        <translation>%1 仅在 %2 上响应。</translation>
    </message>
    <message>
        <source>Whether its name resolves depends on the DNS of the source, which is outside the design.</source>
        <translation>其名称能否解析取决于源的 DNS，而这在设计之外。</translation>
    </message>
    <message>
        <source>%1 has DNS servers of its own. The name resolves only if they forward to Azure&apos;s DNS from a network that is linked to its zone.</source>
        <translation>%1 有自己的 DNS 服务器。只有它们从已链接到相应区域的网络转发到 Azure DNS，该名称才能解析。</translation>
    </message>
    <message>
        <source>%1 exists already, and may have DNS servers or zone links that are not drawn.</source>
        <translation>%1 已存在，可能有未绘制的 DNS 服务器或区域链接。</translation>
    </message>
    <message>
        <source>Its name resolves, as zone %1 is linked to %2.</source>
        <translation>其名称可以解析，因为区域 %1 已链接到 %2。</translation>
    </message>
    <message>
        <source>Its name resolves only if zone %1 has a link to %2 that is not drawn.</source>
        <translation>只有区域 %1 存在未绘制的到 %2 的链接，其名称才能解析。</translation>
    </message>
    <message>
        <source>Its name does not resolve to the private address, as zone %1 is not linked to %2. Peering does not carry zone links.</source>
        <translation>其名称不会解析到专用地址，因为区域 %1 未链接到 %2。对等互连不会传递区域链接。</translation>
    </message>
    <message>
        <source>In Azure&apos;s public cloud its name is in zone %1, and not in %2.</source>
        <translation>在 Azure 公有云中，其名称位于区域 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>%1 is in no DNS zone of the design. Unless a policy adds it to one, its name resolves to the public address.</source>
        <translation>%1 不在设计的任何 DNS 区域中。除非有策略将其加入某个区域，否则其名称会解析到公共地址。</translation>
    </message>
    <message>
        <source>Its name resolves, as AKS links the cluster&apos;s zone to %1.</source>
        <translation>其名称可以解析，因为 AKS 会将群集的区域链接到 %1。</translation>
    </message>
    <message>
        <source>Its private name does not resolve in %1, as AKS links the cluster&apos;s zone only to the cluster&apos;s own network.</source>
        <translation>其专用名称在 %1 中无法解析，因为 AKS 只会将群集的区域链接到群集自己的网络。</translation>
    </message>
    <message>
        <source>Its name resolves only if the cluster&apos;s zone, which is outside the design, is linked to %1.</source>
        <translation>只有群集的区域（在设计之外）已链接到 %1，其名称才能解析。</translation>
    </message>
    <message>
        <source>CAPZ may make no zone for cluster %1, so its name is resolved outside the design.</source>
        <translation>CAPZ 可能不会为群集 %1 创建区域，因此其名称在设计之外解析。</translation>
    </message>
    <message>
        <source>Its name resolves, as CAPZ links the cluster&apos;s zone to %1.</source>
        <translation>其名称可以解析，因为 CAPZ 会将群集的区域链接到 %1。</translation>
    </message>
    <message>
        <source>Its name resolves in %1 only if CAPZ makes the peering, as it then links the cluster&apos;s zone too.</source>
        <translation>只有对等互连由 CAPZ 创建，其名称才能在 %1 中解析，因为届时 CAPZ 也会链接群集的区域。</translation>
    </message>
    <message>
        <source>Its name does not resolve in %1, as CAPZ links the cluster&apos;s zone only to its own network and its peers.</source>
        <translation>其名称在 %1 中无法解析，因为 CAPZ 只会将群集的区域链接到群集自己的网络及其对等网络。</translation>
    </message>
    <message>
        <source>Its name is in public DNS, and resolves to the private address from anywhere.</source>
        <translation>其名称位于公共 DNS 中，从任何位置都会解析到专用地址。</translation>
    </message>
    <message>
        <source>It has neither a private nor a public name.</source>
        <translation>它既没有专用名称，也没有公共名称。</translation>
    </message>
    <message>
        <source>%1 Its public name resolves to the same private address.</source>
        <translation>%1其公共名称解析到同一专用地址。</translation>
    </message>
    <message>
        <source>“%1” is not a protocol. Use tcp, udp, icmp or any.</source>
        <translation>“%1”不是协议。请使用 tcp、udp、icmp 或 any。</translation>
    </message>
    <message>
        <source>“%1” is not a port from 1 to 65535, a range such as 8000-8080, or *.</source>
        <translation>“%1”不是 1 到 65535 之间的端口、范围（如 8000-8080）或 *。</translation>
    </message>
    <message>
        <source>all traffic</source>
        <translation>所有流量</translation>
    </message>
    <message>
        <source>%1 on every port</source>
        <extracomment>%1 is TCP, UDP or TCP/UDP.</extracomment>
        <translation>所有端口上的 %1</translation>
    </message>
    <message>
        <source>Route %1 of table %2 drops it.</source>
        <translation>路由表 %2 的路由 %1 丢弃该流量。</translation>
    </message>
    <message>
        <source>Route %1 of table %2 sends it to the internet.</source>
        <translation>路由表 %2 的路由 %1 将流量发往 Internet。</translation>
    </message>
    <message>
        <source>Route %1 of table %2 keeps it in the virtual network.</source>
        <translation>路由表 %2 的路由 %1 将流量留在虚拟网络内。</translation>
    </message>
    <message>
        <source>Route %1 of table %2 sends it to the virtual network gateway, beyond which the design shows nothing.</source>
        <translation>路由表 %2 的路由 %1 将流量发往虚拟网络网关，设计未表明此后的路径。</translation>
    </message>
    <message>
        <source>The next hop of route %1 of table %2 is in no subnet of the virtual network or of a connected peer, so it is dropped.</source>
        <translation>路由表 %2 的路由 %1 的下一跃点不在该虚拟网络或已连接对等网络的任何子网中，因此流量被丢弃。</translation>
    </message>
    <message>
        <source>Route %1 of table %2 sends it to an appliance.</source>
        <translation>路由表 %2 的路由 %1 将流量发往虚拟设备。</translation>
    </message>
    <message>
        <source>Route %1 of table %2 takes it, but its next hop is not known.</source>
        <translation>流量匹配路由表 %2 的路由 %1，但其下一跃点未知。</translation>
    </message>
    <message>
        <source>Subnet %1 has no route to it, so the system route for %2 drops it.</source>
        <translation>子网 %1 没有通向目标的路由，因此 %2 的系统路由丢弃该流量。</translation>
    </message>
    <message>
        <source>Peering %1 is not connected, as %2 has no peering back to %3.</source>
        <translation>对等互连 %1 未连接，因为 %2 没有指回 %3 的对等互连。</translation>
    </message>
    <message>
        <source>%1 is not peered with %2, and peering is not transitive, so the system route for %3 drops it.</source>
        <translation>%1 未与 %2 对等互连，且对等互连不可传递，因此 %3 的系统路由丢弃该流量。</translation>
    </message>
    <message>
        <source>The system route for %1 keeps it in %2.</source>
        <translation>%1 的系统路由将流量留在 %2 内。</translation>
    </message>
    <message>
        <source>Peering %1 takes it to %2.</source>
        <translation>对等互连 %1 将流量送到 %2。</translation>
    </message>
    <message>
        <source>The service endpoint %1 takes it straight to the service, which sees its private address.</source>
        <translation>服务终结点 %1 将流量直接送到服务，服务看到的是其专用地址。</translation>
    </message>
    <message>
        <source>The machine&apos;s host answers at %1, whatever the routes say.</source>
        <translation>无论路由如何，计算机的宿主机都会在 %1 上响应。</translation>
    </message>
    <message>
        <source>The system route for %1 sends it to the internet.</source>
        <translation>%1 的系统路由将流量发往 Internet。</translation>
    </message>
    <message>
        <source>Cluster %1 routes its pod range itself.</source>
        <translation>群集 %1 自行路由其 Pod 范围。</translation>
    </message>
    <message>
        <source>But route %1 may win for these addresses.</source>
        <translation>但对于这些地址，路由 %1 可能优先。</translation>
    </message>
    <message>
        <source>But route %1 may win, as the design cannot tell which addresses %2 stands for.</source>
        <translation>但路由 %1 可能优先，因为设计无法确定 %2 代表哪些地址。</translation>
    </message>
    <message>
        <source>But route table %1 exists already, and may have routes that are not drawn.</source>
        <translation>但路由表 %1 已存在，可能有未绘制的路由。</translation>
    </message>
    <message>
        <source>But subnet %1 may have a route table that is not in the design.</source>
        <translation>但子网 %1 可能有不在设计中的路由表。</translation>
    </message>
    <message>
        <source>But a gateway may have learned a better route by BGP, which a design cannot know.</source>
        <translation>但网关可能已通过 BGP 获知更优的路由，而设计无从得知。</translation>
    </message>
    <message>
        <source>But the service endpoint %1 wins if the address is one of that service&apos;s.</source>
        <translation>但如果该地址属于相应服务，则服务终结点 %1 优先。</translation>
    </message>
    <message>
        <source>But peering %1 may take it, as the design does not show all of its other side.</source>
        <translation>但流量可能经由对等互连 %1，因为设计未完整表明其另一侧。</translation>
    </message>
    <message>
        <source>But the network of subnet %1 may have addresses or peerings that the design does not show.</source>
        <translation>但子网 %1 所在的网络可能有设计未表明的地址或对等互连。</translation>
    </message>
    <message>
        <source>all addresses but %1</source>
        <translation>除 %1 以外的所有地址</translation>
    </message>
    <message>
        <source>%1 (source ports %2)</source>
        <translation>%1（源端口 %2）</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>%1 is traffic such as &quot;TCP 443&quot;, and %2 is addresses.</extracomment>
        <translation>发往 %2 的 %1</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <extracomment>%1 is traffic such as &quot;TCP 443&quot;, and the others are addresses.</extracomment>
        <translation>来自 %2 的 %1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>从 %2 到 %3 的 %1</translation>
    </message>
    <message>
        <source>This part passes: %1.</source>
        <translation>这部分可以通过：%1。</translation>
    </message>
    <message>
        <source>This part may pass: %1.</source>
        <translation>这部分可能通过：%1。</translation>
    </message>
    <message>
        <source>This part is blocked: %1.</source>
        <translation>这部分被阻止：%1。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <extracomment>The verdict of a trace.</extracomment>
        <translation>未知</translation>
    </message>
    <message>
        <source>Reachable</source>
        <translation>可达</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>已阻止</translation>
    </message>
    <message>
        <source>Not all the addresses that %1 could have fare alike, and the design does not say which it has.</source>
        <translation>%1 可能使用的各个地址结果不尽相同，而设计未说明它使用哪一个。</translation>
    </message>
    <message>
        <source>The addresses of %1 are not known.</source>
        <translation>%1 的地址未知。</translation>
    </message>
    <message>
        <source>The design does not show in which subnet %1 has this end.</source>
        <translation>设计未表明 %1 的这一端位于哪个子网。</translation>
    </message>
    <message>
        <source>%1 and %2 have no IP family in common.</source>
        <translation>%1 和 %2 没有共同的 IP 地址族。</translation>
    </message>
    <message>
        <source>This line is not valid %1. Save the file as UTF-8.</source>
        <translation>此行不是有效的 %1。请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>This line has a control character (code %1), so the file is not YAML text in UTF-8.</source>
        <translation>此行含有控制字符（代码 %1），因此该文件不是 UTF-8 编码的 YAML 文本。</translation>
    </message>
    <message>
        <source>A comma or a closing bracket is missing here.</source>
        <translation>此处缺少逗号或右括号。</translation>
    </message>
    <message>
        <source>A backslash here starts no valid escape. Double it, or use single quotes.</source>
        <translation>此处的反斜杠不构成有效的转义。请写两个反斜杠，或使用单引号。</translation>
    </message>
    <message>
        <source>This line is not valid YAML (%1).</source>
        <translation>此行不是有效的 YAML（%1）。</translation>
    </message>
    <message>
        <source>The variable that starts this line stands for YAML syntax, not for a value. Substitute it first, and open the result.</source>
        <translation>此行开头的变量代表的是 YAML 语法，而不是值。请先替换它，再打开结果。</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB. Split it into several.</source>
        <translation>文件大于 %1 MB。请将其拆分为多个文件。</translation>
    </message>
    <message>
        <source>This line does not fit with the ones above it. Check its indentation, and look for a missing colon, dash or &quot;---&quot;.</source>
        <translation>此行与上面的行不衔接。请检查其缩进，并查看是否缺少冒号、短横线或“---”。</translation>
    </message>
    <message>
        <source>A key must be simple text, written as &quot;key: value&quot;. Lists, maps, empty keys and &quot;?&quot; are not supported as keys.</source>
        <translation>键必须是简单文本，写作“key: value”。不支持将列表、映射、空键和“?”用作键。</translation>
    </message>
    <message>
        <source>This is a Helm or Go template, not YAML yet. Render it first, for example with &quot;helm template&quot;, and open the result.</source>
        <translation>这是 Helm 或 Go 模板，还不是 YAML。请先渲染（例如使用“helm template”），再打开结果。</translation>
    </message>
    <message>
        <source>Lists and maps are nested more than %1 levels deep.</source>
        <translation>列表和映射的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>This alias names no anchor above it in the same document. If it is text that starts with &quot;*&quot;, put it in quotes.</source>
        <translation>在同一文档的前文中找不到此别名所指的锚点。如果它是以“*”开头的文本，请加上引号。</translation>
    </message>
    <message>
        <source>The file has more than %1 keys, values and punctuation marks. Split it into several.</source>
        <translation>文件中的键、值和标点符号超过 %1 个。请将其拆分为多个文件。</translation>
    </message>
    <message>
        <source>This line is indented with a tab. YAML allows only spaces there.</source>
        <translation>此行使用制表符缩进。YAML 只允许使用空格缩进。</translation>
    </message>
    <message>
        <source>The bracket that opens here is never closed.</source>
        <translation>此处的括号没有闭合。</translation>
    </message>
    <message>
        <source>A list item must start a line. If the dash is text, put it in quotes.</source>
        <translation>列表项必须位于行首。如果短横线是文本，请加上引号。</translation>
    </message>
    <message>
        <source>This line has a second colon. If it is part of the value, put the value in quotes.</source>
        <translation>此行有第二个冒号。如果它是值的一部分，请为该值加上引号。</translation>
    </message>
    <message>
        <source>The quote that opens here is never closed.</source>
        <translation>从此处开始的引号没有闭合。</translation>
    </message>
    <message>
        <source>This line has an invisible byte order mark, as left by joining files. Remove it.</source>
        <translation>此行含有不可见的字节顺序标记，通常由合并文件造成。请将其移除。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not allowed here. If it is part of a value, put the value in quotes.</source>
        <translation>此处不允许出现“%1”。如果它是值的一部分，请为该值加上引号。</translation>
    </message>
    <message>
        <source>The change was not made, because the file could not be read afterwards: %1</source>
        <translation>未做更改，因为更改后文件将无法读取：%1</translation>
    </message>
    <message>
        <source>The change was not made, because the file would not have read back as intended.</source>
        <translation>未做更改，因为更改后读回的文件内容将与预期不符。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is given twice, on lines %2 and %3. Remove one of them.</source>
        <translation>键“%1”出现了两次，分别在第 %2 行和第 %3 行。请移除其中一个。</translation>
    </message>
    <message>
        <source>This alias is inside the value that it stands for.</source>
        <translation>此别名位于它所代表的值内部。</translation>
    </message>
    <message>
        <source>The aliases in this file stand for more than %1 values.</source>
        <translation>此文件中的别名所代表的值超过 %1 个。</translation>
    </message>
    <message>
        <source>This list has an empty place between its commas.</source>
        <translation>此列表的逗号之间有空项。</translation>
    </message>
    <message>
        <source>The merge key &quot;&lt;&lt;&quot; needs a map or a list of maps.</source>
        <translation>合并键“&lt;&lt;”需要映射或映射列表。</translation>
    </message>
    <message>
        <source>De&amp;tach</source>
        <translation>取消关联(&amp;T)</translation>
    </message>
    <message>
        <source>Integrate the A&amp;PI Server</source>
        <translation>集成 API 服务器(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>T&amp;idy</source>
        <translation>整理(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>缩放至适合(&amp;F)</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>实际大小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适合</translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation>缩放至适合</translation>
    </message>
    <message>
        <source>A picture is svg, png or pdf, and not “%1”.</source>
        <translation>图片格式须为 svg、png 或 pdf，而不是“%1”。</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture. Choose a smaller scale.</source>
        <translation>内存不足，无法生成图片。请选择较小的比例。</translation>
    </message>
    <message>
        <source>The picture was scaled down to %1 × %2 pixels. SVG and PDF keep every detail.</source>
        <translation>图片已缩小到 %1 × %2 像素。SVG 和 PDF 可保留全部细节。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Spreadsheets as text (*.csv *.tsv *.txt)</source>
        <translation>文本格式的电子表格 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>A designer for the networks under Kubernetes clusters.</source>
        <translation>Kubernetes 群集底层网络的设计工具。</translation>
    </message>
    <message>
        <source>Licensed under the Apache License 2.0.</source>
        <translation>依据 Apache License 2.0 授权。</translation>
    </message>
    <message>
        <source>Runs on Qt %1 and yaml-cpp.</source>
        <translation>基于 Qt %1 和 yaml-cpp 运行。</translation>
    </message>
    <message>
        <source>Netloom %1</source>
        <translation>Netloom %1</translation>
    </message>
    <message>
        <source>About Netloom</source>
        <translation>关于 Netloom</translation>
    </message>
    <message>
        <source>%1 waived</source>
        <translation>已豁免 %1 项</translation>
    </message>
    <message>
        <source>This ClusterClass builds its Azure objects in patches that need rendering, so there is nothing to draw. Open the objects that it gives for one cluster instead.</source>
        <translation>此 ClusterClass 在需要渲染的补丁中构建其 Azure 对象，因此没有可绘制的内容。请改为打开它为某个群集生成的对象。</translation>
    </message>
    <message>
        <source>This is a fragment, such as a patch. What it lacks may be in other files, and is neither drawn nor reported.</source>
        <translation>这是一个片段（如补丁）。它缺少的内容可能在其他文件中，既不会绘制，也不会报告。</translation>
    </message>
    <message>
        <source>This is a ClusterClass. Its patches may change what is drawn here for each cluster.</source>
        <translation>这是一个 ClusterClass。其补丁可能会针对各个群集更改此处绘制的内容。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>无标题</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>更改“%1”</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 – %2 · %3 in all</source>
        <translation>%1 – %2 · 共 %3 个</translation>
    </message>
    <message>
        <source>%1 – %2 · %3 usable</source>
        <translation>%1 – %2 · %3 个可用</translation>
    </message>
    <message>
        <source>Comes to %1</source>
        <translation>求值结果为 %1</translation>
    </message>
    <message>
        <source>Pod network</source>
        <translation>Pod 网络</translation>
    </message>
    <message>
        <source>Load balancer</source>
        <translation>负载均衡器</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>加密</translation>
    </message>
    <message>
        <source>Manual approval</source>
        <translation>手动批准</translation>
    </message>
    <message>
        <source>Kubernetes object</source>
        <translation>Kubernetes 对象</translation>
    </message>
    <message>
        <source>%1 (outside the design)</source>
        <translation>%1（在设计之外）</translation>
    </message>
    <message>
        <source>Empty note</source>
        <translation>空便笺</translation>
    </message>
    <message>
        <source>What was copied leads to something that this design does not have.</source>
        <translation>复制的内容指向此设计中没有的资源。</translation>
    </message>
    <message>
        <source>“%1” needs something to go in, and the design has none of that kind: %2.</source>
        <extracomment>%2 is a kind of resource, such as “Virtual network”.</extracomment>
        <translation>“%1”需要放在其他资源中，而设计中没有该类型的资源：%2。</translation>
    </message>
    <message>
        <source>Paste “%1”</source>
        <translation>粘贴“%1”</translation>
    </message>
    <message numerus="yes">
        <source>Paste %n resource(s)</source>
        <translation>
            <numerusform>粘贴 %n 个资源</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) of kinds that Netloom does not draw were left out.</source>
        <translation>
            <numerusform>已略去 %n 个对象，Netloom 不绘制这些类型。</numerusform>
        </translation>
    </message>
    <message>
        <source>Duplicate “%1”</source>
        <translation>创建“%1”的副本</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n resource(s)</source>
        <translation>
            <numerusform>创建 %n 个资源的副本</numerusform>
        </translation>
    </message>
    <message>
        <source>The design leaves no private /%1 free for “%2”.</source>
        <translation>设计中已没有可供“%2”使用的专用 /%1。</translation>
    </message>
    <message>
        <source>Line %1 of the clipboard cannot be read: %2</source>
        <translation>无法读取剪贴板的第 %1 行：%2</translation>
    </message>
    <message>
        <source>The clipboard cannot be read: %1</source>
        <translation>无法读取剪贴板：%1</translation>
    </message>
    <message>
        <source>Nothing that is selected is described in the design, so there is nothing to copy.</source>
        <translation>所选内容均未在设计中描述，因此没有可复制的内容。</translation>
    </message>
    <message>
        <source>A merge conflict starts here. Resolve it in an editor.</source>
        <translation>从此处开始有合并冲突。请在编辑器中解决。</translation>
    </message>
    <message>
        <source>It has been deleted or moved.</source>
        <translation>它已被删除或移动。</translation>
    </message>
    <message>
        <source>The contents went too: %1.</source>
        <translation>其中的内容也已一并删除：%1。</translation>
    </message>
    <message>
        <source>These led nowhere else, and went too: %1.</source>
        <translation>以下各项不再指向其他资源，已一并删除：%1。</translation>
    </message>
    <message>
        <source>These lost a reference: %1.</source>
        <translation>以下各项失去了引用：%1。</translation>
    </message>
    <message>
        <source>No range of “%1” is known, so neither is its free space.</source>
        <translation>“%1”没有已知的范围，因此其可用空间也无法确定。</translation>
    </message>
    <message>
        <source>“%1” already has its %2.</source>
        <translation>“%1”已有 %2。</translation>
    </message>
    <message>
        <source>“%1” has no free /%2 to take the place of %3. Add a range to its address space.</source>
        <translation>“%1”没有可用的 /%2 来代替 %3。请向其地址空间添加范围。</translation>
    </message>
    <message>
        <source>“%1” has a “%2” already, so this one is now “%3”.</source>
        <translation>“%1”中已有“%2”，因此这一个已改名为“%3”。</translation>
    </message>
    <message>
        <source>Move “%1” to “%2” as %3</source>
        <extracomment>%3 is an address range.</extracomment>
        <translation>将“%1”移到“%2”，范围改为 %3</translation>
    </message>
    <message>
        <source>Cluster “%1” no longer has an outbound load balancer.</source>
        <translation>群集“%1”不再有出站负载均衡器。</translation>
    </message>
    <message>
        <source>A newer Netloom has saved these edits.</source>
        <translation>这些编辑由较新版本的 Netloom 保存。</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>文件已损坏。</translation>
    </message>
    <message numerus="yes">
        <source>%n address(es) and range(s) moved along with “%1”.</source>
        <translation>
            <numerusform>有 %n 个地址和范围随“%1”一起移动。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation>重命名“%1”</translation>
    </message>
    <message>
        <source>Edit “%1”</source>
        <translation>编辑“%1”</translation>
    </message>
    <message>
        <source>Its parts go different ways. This is the way of %1:</source>
        <translation>流量的各部分路径不同。以下是 %1 的路径：</translation>
    </message>
    <message>
        <source>Bastion %1 cannot reach the machines in subnet %2 on TCP 22. %3</source>
        <translation>堡垒主机 %1 无法通过 TCP 22 访问子网 %2 中的计算机。%3</translation>
    </message>
    <message>
        <source>A rule or a route keeps a bastion from the machines of a cluster in its vnet or a peer, on TCP 22.</source>
        <translation>规则或路由使堡垒主机无法通过 TCP 22 访问其虚拟网络或对等网络中群集的计算机。</translation>
    </message>
    <message>
        <source>A deny rule or a None route stops traffic among nodes, pods, the API server and DNS servers. A warning for other obstacles and for an appliance that sees only one direction. A note if it only closes ports that Kubernetes itself does not use.</source>
        <translation>拒绝规则或 None 路由阻止了节点、Pod、API 服务器和 DNS 服务器之间的流量。对于其他障碍以及只看到单向流量的虚拟设备，则为警告。如果只关闭了 Kubernetes 自身不使用的端口，则为提示。</translation>
    </message>
    <message>
        <source>A deny rule, a route or a peering stops a kubeadm cluster&apos;s traffic to its API server, etcd or kubelets, or the load balancer&apos;s probes. A note for the ports of network plugins.</source>
        <translation>拒绝规则、路由或对等互连阻止了 kubeadm 群集发往其 API 服务器、etcd 或 kubelet 的流量，或负载均衡器的探测。对于网络插件的端口，则为提示。</translation>
    </message>
    <message>
        <source>Remove the expectation</source>
        <translation>移除预期</translation>
    </message>
    <message>
        <source>Some of the traffic that must arrive is blocked, or some that must never arrive passes.</source>
        <translation>必须到达的流量有一部分被阻止，或绝不能到达的流量有一部分可以通过。</translation>
    </message>
    <message>
        <source>The design cannot prove an expectation, or the name of the end that it must reach does not resolve.</source>
        <translation>设计无法证实某项预期，或必须到达的一端的名称无法解析。</translation>
    </message>
    <message>
        <source>An expectation names an end that is not in the design, or ports that cannot be read.</source>
        <translation>预期指定的一端不在设计中，或其端口无法识别。</translation>
    </message>
    <message>
        <source>Traffic that cluster %1 needs does not get through: %2. %3</source>
        <translation>群集 %1 所需的流量无法通过：%2。%3</translation>
    </message>
    <message>
        <source>Route %1 sends only one direction of traffic that cluster %2 needs through an appliance: %3. %4</source>
        <translation>路由 %1 只让群集 %2 所需流量的一个方向经过虚拟设备：%3。%4</translation>
    </message>
    <message>
        <source>What the nodes of cluster %1 send to the internet on TCP 443 does not get past their appliance. %2</source>
        <translation>群集 %1 的节点通过 TCP 443 发往 Internet 的流量无法越过其虚拟设备。%2</translation>
    </message>
    <message>
        <source>A security rule or a None route stops nodes from reaching the internet on TCP 443. A warning for an obstacle in the subnet of their appliance.</source>
        <translation>安全规则或 None 路由阻止节点通过 TCP 443 访问 Internet。如果障碍位于其虚拟设备所在的子网，则为警告。</translation>
    </message>
    <message>
        <source>Peer %1 back to %2</source>
        <translation>添加从 %1 指回 %2 的对等互连</translation>
    </message>
    <message>
        <source>Allow it in security group %1</source>
        <translation>在安全组 %1 中允许该流量</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>It arrives on the internet.</source>
        <translation>流量到达 Internet。</translation>
    </message>
    <message>
        <source>It arrives at the API server of cluster %1.</source>
        <translation>流量到达群集 %1 的 API 服务器。</translation>
    </message>
    <message>
        <source>A private endpoint has a route of its own, which takes it to %1.</source>
        <translation>专用终结点有自己的路由，该路由将流量送到 %1。</translation>
    </message>
    <message>
        <source>in “%1”</source>
        <translation>位于“%1”中</translation>
    </message>
    <message>
        <source>exists already</source>
        <translation>已存在</translation>
    </message>
    <message>
        <source>added by default</source>
        <translation>默认添加</translation>
    </message>
    <message>
        <source>Move to &amp;Group</source>
        <translation>移到资源组(&amp;G)</translation>
    </message>
    <message>
        <source>Peer &amp;With</source>
        <translation>对等互连到(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Move To</source>
        <translation>移到(&amp;M)</translation>
    </message>
    <message>
        <source>Attac&amp;h To</source>
        <translation>关联到(&amp;H)</translation>
    </message>
    <message>
        <source>Change the Te&amp;xt</source>
        <translation>更改文本(&amp;X)</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>Change the &amp;Ranges</source>
        <translation>更改范围(&amp;R)</translation>
    </message>
    <message>
        <source>De&amp;tach From</source>
        <translation>取消关联(&amp;T)</translation>
    </message>
    <message>
        <source>C&amp;ut</source>
        <translation>剪切(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Pa&amp;ste</source>
        <translation>粘贴(&amp;S)</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>创建副本(&amp;L)</translation>
    </message>
    <message>
        <source>E&amp;xpand</source>
        <translation>展开(&amp;X)</translation>
    </message>
    <message>
        <source>C&amp;ollapse</source>
        <translation>折叠(&amp;O)</translation>
    </message>
    <message>
        <source>Se&amp;lect All</source>
        <translation>全选(&amp;L)</translation>
    </message>
    <message>
        <source>Drag the handle to another network to peer the two.</source>
        <translation>将手柄拖到另一个网络，即可将二者对等互连。</translation>
    </message>
    <message>
        <source>Cannot write in the folder.</source>
        <translation>无法写入该文件夹。</translation>
    </message>
    <message>
        <source>Your edits are recovered, and yet to be saved.</source>
        <translation>你的编辑已恢复，但尚未保存。</translation>
    </message>
    <message>
        <source>%1 has changed or gone since these edits, so they are in a design of their own. Save it under a new name.</source>
        <translation>%1 在这些编辑之后已更改或不复存在，因此这些编辑已放入单独的设计中。请用新名称保存。</translation>
    </message>
    <message>
        <source>Netloom did not close properly, and kept the unsaved edits to:</source>
        <translation>Netloom 上次未正常关闭，已保留对以下内容的未保存编辑：</translation>
    </message>
    <message>
        <source>If you cancel, they are offered again at the next start.</source>
        <translation>如果取消，下次启动时会再次询问。</translation>
    </message>
    <message>
        <source>Recover your unsaved edits?</source>
        <translation>是否恢复未保存的编辑？</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>An autosave is damaged. What is left of it is in %1.</source>
        <translation>一个自动保存的文件已损坏。其残留内容位于 %1。</translation>
    </message>
    <message>
        <source>Your unsaved edits cannot be recovered.</source>
        <translation>无法恢复未保存的编辑。</translation>
    </message>
    <message>
        <source>--fail-on takes any of %1, and not “%2”.</source>
        <translation>--fail-on 只接受 %1 中的任意项，不接受“%2”。</translation>
    </message>
    <message>
        <source>Name two sides, OLD and NEW: each a design file, a manifest file or a folder.</source>
        <translation>请指定要比较的两方 OLD 和 NEW：各为设计文件、清单文件或文件夹。</translation>
    </message>
    <message>
        <source>Only one side can be standard input.</source>
        <translation>只有一方可以是标准输入。</translation>
    </message>
    <message>
        <source>The change fails --fail-on %1.</source>
        <translation>此更改未通过 --fail-on %1。</translation>
    </message>
    <message>
        <source>Says what a change does to resources, flows, addresses and findings.</source>
        <translation>说明更改对资源、流量、地址和检查结果的影响。</translation>
    </message>
    <message>
        <source>Exits with 1 if the change has any of these, between commas: %1.</source>
        <translation>如果更改包含其中任意一项（以逗号分隔），则以退出代码 1 退出：%1。</translation>
    </message>
    <message>
        <source>The destination is new.</source>
        <translation>目标是新增的。</translation>
    </message>
    <message>
        <source>The destination is removed.</source>
        <translation>目标已移除。</translation>
    </message>
    <message>
        <source>The source is new.</source>
        <translation>源是新增的。</translation>
    </message>
    <message>
        <source>The source is removed.</source>
        <translation>源已移除。</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 now wins.</source>
        <translation>现在由安全组 %2 的规则 %1 决定。</translation>
    </message>
    <message>
        <source>Default rule %1 of security group %2 now wins.</source>
        <translation>现在由安全组 %2 的默认规则 %1 决定。</translation>
    </message>
    <message>
        <source>On the way back: %1</source>
        <translation>在返回路径上：%1</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>例如：%1</translation>
    </message>
    <message>
        <source>CAPZ refuses to change %1 once %2 has been created.</source>
        <extracomment>%1 is the key of a field, and %2 a cluster.</extracomment>
        <translation>%2 创建之后，CAPZ 会拒绝更改 %1。</translation>
    </message>
    <message>
        <source>CAPZ refuses to take the bastion out of %1.</source>
        <translation>CAPZ 会拒绝从 %1 中移除堡垒主机。</translation>
    </message>
    <message>
        <source>Its machines are deleted, and its workloads are lost.</source>
        <translation>其计算机将被删除，工作负载将丢失。</translation>
    </message>
    <message>
        <source>Azure may refuse to grow a subnet while %1 is in it.</source>
        <translation>子网中有 %1 时，Azure 可能会拒绝扩大该子网。</translation>
    </message>
    <message>
        <source>The subnet must be empty for this, and %1 is in it.</source>
        <translation>此操作要求子网为空，而其中有 %1。</translation>
    </message>
    <message>
        <source>A cluster cannot go back from a managed NAT gateway to a load balancer.</source>
        <translation>群集无法从托管 NAT 网关改回负载均衡器。</translation>
    </message>
    <message>
        <source>The objects of the old API are deleted, and the cluster with them.</source>
        <translation>旧 API 的对象将被删除，群集也将随之删除。</translation>
    </message>
    <message>
        <source>Its machines are replaced in turn.</source>
        <translation>其计算机将依次被替换。</translation>
    </message>
    <message>
        <source>The design now manages it.</source>
        <translation>设计现在开始管理它。</translation>
    </message>
    <message>
        <source>The design no longer manages it.</source>
        <translation>设计不再管理它。</translation>
    </message>
    <message>
        <source>A Kubernetes object cannot be renamed: the old one is deleted, and its resource with it.</source>
        <translation>Kubernetes 对象无法重命名：旧对象将被删除，其资源也将随之删除。</translation>
    </message>
    <message numerus="yes">
        <source>%n more field(s)</source>
        <translation>
            <numerusform>另有 %n 个字段</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more left out. `netloom diff` lists all in its text and JSON forms.</source>
        <translation>
            <numerusform>另有 %n 项已省略。`netloom diff` 的文本和 JSON 格式会列出全部内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>Network review: %1</source>
        <translation>网络评审：%1</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重性</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>New findings</source>
        <translation>新增的检查结果</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Address headroom</source>
        <translation>地址余量</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>更改前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>更改后</translation>
    </message>
    <message>
        <source>Resolved findings</source>
        <translation>已解决的检查结果</translation>
    </message>
    <message>
        <source>not deployed</source>
        <translation>不部署</translation>
    </message>
    <message>
        <source>in place</source>
        <translation>就地更改</translation>
    </message>
    <message>
        <source>not judged</source>
        <translation>未评估</translation>
    </message>
    <message>
        <source>disruptive</source>
        <translation>会造成中断</translation>
    </message>
    <message>
        <source>one-way</source>
        <translation>不可逆</translation>
    </message>
    <message>
        <source>replacing</source>
        <translation>需替换</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Blocked, was unknown</source>
        <translation>已阻止，原为未知</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>不再可达</translation>
    </message>
    <message>
        <source>Reachable, was unknown</source>
        <translation>可达，原为未知</translation>
    </message>
    <message>
        <source>Gained</source>
        <translation>变为可达</translation>
    </message>
    <message>
        <source>Unknown, was reachable</source>
        <translation>未知，原为可达</translation>
    </message>
    <message>
        <source>Unknown, was blocked</source>
        <translation>未知，原为已阻止</translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>没有更改。</translation>
    </message>
    <message numerus="yes">
        <source>This change brings %n new error(s).</source>
        <translation>
            <numerusform>此更改会带来 %n 个新错误。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s) must be replaced.</source>
        <translation>
            <numerusform>有 %n 个资源必须替换。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) cannot be undone.</source>
        <translation>
            <numerusform>有 %n 项更改无法撤消。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) may interrupt traffic or workloads.</source>
        <translation>
            <numerusform>有 %n 项更改可能中断流量或工作负载。</numerusform>
        </translation>
    </message>
    <message>
        <source>Flows are lost.</source>
        <translation>有流量不再可达。</translation>
    </message>
    <message>
        <source>Some flows can no longer be decided.</source>
        <translation>有些流量已无法判定。</translation>
    </message>
    <message>
        <source>Flows are gained.</source>
        <translation>有流量变为可达。</translation>
    </message>
    <message numerus="yes">
        <source>Netloom cannot judge the change to %n object(s).</source>
        <translation>
            <numerusform>Netloom 无法评估对 %n 个对象的更改。</numerusform>
        </translation>
    </message>
    <message>
        <source>No disruption and no new error was found.</source>
        <translation>未发现中断或新错误。</translation>
    </message>
    <message>
        <source>Resources: %1 added, %2 changed, %3 removed. Findings: %4 new, %5 resolved.</source>
        <translation>资源：添加 %1 个，更改 %2 个，移除 %3 个。检查结果：新增 %4 项，解决 %5 项。</translation>
    </message>
    <message>
        <source>each other</source>
        <extracomment>Stands alone in the &quot;To&quot; column of a table, after several subnets in the &quot;From&quot; column.</extracomment>
        <translation>彼此</translation>
    </message>
    <message>
        <source>the others of %1</source>
        <translation>%1 中的其余各方</translation>
    </message>
    <message>
        <source>%1 short of %2</source>
        <translation>需要 %2，尚缺 %1</translation>
    </message>
    <message>
        <source>%1 of %2 spare</source>
        <translation>富余 %1，共 %2</translation>
    </message>
    <message>
        <source>Design report</source>
        <translation>设计报告</translation>
    </message>
    <message>
        <source>The addresses, every resource, the expectations and the findings, for a wiki or a review.</source>
        <translation>地址、所有资源、预期和检查结果，适用于 Wiki 或评审。</translation>
    </message>
    <message>
        <source>Override for %1</source>
        <extracomment>%1 is the role of a security group, such as &quot;node&quot;.</extracomment>
        <translation>%1 的替代安全组</translation>
    </message>
    <message>
        <source>Whether its load balancer has public addresses or private ones.</source>
        <translation>其负载均衡器使用公有地址还是私有地址。</translation>
    </message>
    <message>
        <source>Load balancer type</source>
        <translation>负载均衡器类型</translation>
    </message>
    <message>
        <source>CAPA&apos;s default is classic, which it warns of. Its own templates use nlb.</source>
        <translation>CAPA 默认使用 classic，但会对此发出警告。它自己的模板使用 nlb。</translation>
    </message>
    <message>
        <source>Load balancer name</source>
        <translation>负载均衡器名称</translation>
    </message>
    <message>
        <source>At most 32 characters. If empty, CAPA chooses.</source>
        <translation>最多 32 个字符。留空则由 CAPA 选择。</translation>
    </message>
    <message>
        <source>Load balancer subnets</source>
        <translation>负载均衡器子网</translation>
    </message>
    <message>
        <source>Existing subnets for it. If empty, one of the cluster&apos;s in each zone.</source>
        <translation>供其使用的现有子网。留空则在每个可用区中使用集群的一个子网。</translation>
    </message>
    <message>
        <source>Preserve client addresses</source>
        <translation>保留客户端地址</translation>
    </message>
    <message>
        <source>The control plane then sees who calls, and is opened to every address.</source>
        <translation>控制平面将能看到调用方的地址，并对所有地址开放。</translation>
    </message>
    <message>
        <source>The port of the load balancer. The machines behind it listen on 6443.</source>
        <translation>负载均衡器的端口。其后端计算机侦听 6443。</translation>
    </message>
    <message>
        <source>Subnets</source>
        <translation>子网</translation>
    </message>
    <message>
        <source>Those of an existing VPC that the cluster uses. If empty, all that are drawn.</source>
        <translation>现有 VPC 中供集群使用的子网。留空则使用所有已绘制的子网。</translation>
    </message>
    <message>
        <source>Node port sources</source>
        <translation>节点端口来源</translation>
    </message>
    <message>
        <source>Who may reach TCP 30000 to 32767 on the nodes. If empty, anyone.</source>
        <translation>可访问节点上 TCP 30000 到 32767 的来源。留空表示不限。</translation>
    </message>
    <message>
        <source>Calico&apos;s rules</source>
        <translation>Calico 规则</translation>
    </message>
    <message>
        <source>A cluster with no CNI rule gets those for BGP and IP-in-IP.</source>
        <translation>没有 CNI 规则的集群将获得针对 BGP 和 IP-in-IP 的规则。</translation>
    </message>
    <message>
        <source>Zones for default subnets</source>
        <translation>默认子网的可用区数</translation>
    </message>
    <message>
        <source>With no subnet drawn, CAPA makes a public and a private one in this many zones.</source>
        <translation>未绘制子网时，CAPA 会在这么多个可用区中各创建一个公有子网和一个私有子网。</translation>
    </message>
    <message>
        <source>Choice of zones</source>
        <translation>可用区选择方式</translation>
    </message>
    <message>
        <source>How CAPA picks those zones.</source>
        <translation>CAPA 如何选择这些可用区。</translation>
    </message>
    <message>
        <source>Larger default subnets</source>
        <translation>较大的默认子网</translation>
    </message>
    <message>
        <source>Whether the private or the public ones get most of the VPC.</source>
        <translation>VPC 的大部分地址分给私有子网还是公有子网。</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>实例类型</translation>
    </message>
    <message>
        <source>AWS cluster</source>
        <translation>AWS 集群</translation>
    </message>
    <message>
        <source>A Kubernetes cluster that Cluster API builds on AWS.</source>
        <translation>由 Cluster API 在 AWS 上构建的 Kubernetes 集群。</translation>
    </message>
    <message>
        <source>VPC</source>
        <translation>VPC</translation>
    </message>
    <message>
        <source>CAPA creates it unless it exists already. With none, CAPA adds one.</source>
        <translation>除非它已存在，否则由 CAPA 创建。留空则由 CAPA 添加一个。</translation>
    </message>
    <message>
        <source>Your own machines with kubeadm, or Amazon&apos;s EKS.</source>
        <translation>使用 kubeadm 的自有计算机，或 Amazon EKS。</translation>
    </message>
    <message>
        <source>SSH key name</source>
        <translation>SSH 密钥名称</translation>
    </message>
    <message>
        <source>The name of an EC2 key pair. If empty, a template asks.</source>
        <translation>EC2 密钥对的名称。留空则由模板要求提供。</translation>
    </message>
    <message>
        <source>A group that replaces CAPA&apos;s own for this role. Only in an existing VPC.</source>
        <translation>用于替代 CAPA 为此角色创建的安全组。仅限现有 VPC。</translation>
    </message>
    <message>
        <source>Replaces the cluster&apos;s group for this role. Machines in another VPC need one from there.</source>
        <translation>替代集群中此角色的安全组。位于其他 VPC 的计算机需要该 VPC 中的安全组。</translation>
    </message>
    <message>
        <source>EC2 machine group</source>
        <translation>EC2 计算机组</translation>
    </message>
    <message>
        <source>Identical machines of an AWS cluster. Their subnet decides which VPC they are in.</source>
        <translation>AWS 集群中一组相同的计算机。它们位于哪个 VPC 由其子网决定。</translation>
    </message>
    <message>
        <source>In the cluster&apos;s VPC or in another. If empty, a private one of the cluster.</source>
        <translation>可位于集群的 VPC 或其他 VPC 中。留空则使用集群的某个私有子网。</translation>
    </message>
    <message>
        <source>How many to run.</source>
        <translation>要运行的数量。</translation>
    </message>
    <message>
        <source>Such as m6i.large. If empty, a template asks.</source>
        <translation>例如 m6i.large。留空则由模板要求提供。</translation>
    </message>
    <message>
        <source>Additional security groups</source>
        <translation>附加安全组</translation>
    </message>
    <message>
        <source>Added to the groups of the roles. They never replace one.</source>
        <translation>在各角色的安全组之外添加，绝不会替代它们。</translation>
    </message>
    <message>
        <source>Whether these are workers or the control plane.</source>
        <translation>这些计算机是工作节点还是控制平面。</translation>
    </message>
    <message>
        <source>Subnet filters</source>
        <translation>子网筛选条件</translation>
    </message>
    <message>
        <source>Finds the subnet by EC2&apos;s filters, such as vpc-id or tag:Name. Commas part the values of one.</source>
        <translation>按 EC2 筛选条件（如 vpc-id 或 tag:Name）查找子网。同一条件的多个值用逗号分隔。</translation>
    </message>
    <message>
        <source>The failure domain. CAPA takes only subnets in this zone.</source>
        <translation>故障域。CAPA 只使用此可用区中的子网。</translation>
    </message>
    <message>
        <source>Only in a public subnet of the cluster&apos;s own VPC.</source>
        <translation>仅限集群自己的 VPC 中的公有子网。</translation>
    </message>
    <message>
        <source>Instance profile</source>
        <translation>实例配置文件</translation>
    </message>
    <message>
        <source>If empty, a template names the one that clusterawsadm creates for the role.</source>
        <translation>留空则模板使用 clusterawsadm 为该角色创建的实例配置文件。</translation>
    </message>
    <message>
        <source>Bastion host</source>
        <translation>堡垒主机</translation>
    </message>
    <message>
        <source>An instance in the cluster&apos;s first public subnet, for SSH to its machines.</source>
        <translation>集群第一个公有子网中的实例，用于通过 SSH 访问集群的计算机。</translation>
    </message>
    <message>
        <source>Allowed ranges</source>
        <translation>允许的范围</translation>
    </message>
    <message>
        <source>Who may connect to it. If empty, anyone.</source>
        <translation>可连接到它的来源。留空表示不限。</translation>
    </message>
    <message>
        <source>No inbound rules</source>
        <translation>无入站规则</translation>
    </message>
    <message>
        <source>Opens no port, for use through Session Manager.</source>
        <translation>不开放任何端口，通过 Session Manager 使用。</translation>
    </message>
    <message>
        <source>If empty, t3.micro.</source>
        <translation>留空则为 t3.micro。</translation>
    </message>
    <message>
        <source>CNI rule</source>
        <translation>CNI 规则</translation>
    </message>
    <message>
        <source>Traffic that the pod network needs among all of a cluster&apos;s machines.</source>
        <translation>Pod 网络在集群所有计算机之间所需的流量。</translation>
    </message>
    <message>
        <source>Id in AWS</source>
        <translation>AWS 中的 ID</translation>
    </message>
    <message>
        <source>Needed for what CAPA does not create. If empty, a template asks.</source>
        <translation>不由 CAPA 创建的资源需要此项。留空则由模板要求提供。</translation>
    </message>
    <message>
        <source>The name of the Kubernetes object, if not the usual one.</source>
        <translation>Kubernetes 对象的名称；不使用常规名称时填写。</translation>
    </message>
    <message>
        <source>-1 is every protocol, 4 is IP-in-IP, 50 is ESP and 58 is ICMPv6.</source>
        <translation>-1 表示所有协议，4 为 IP-in-IP，50 为 ESP，58 为 ICMPv6。</translation>
    </message>
    <message>
        <source>First port</source>
        <translation>起始端口</translation>
    </message>
    <message>
        <source>Needed for TCP and UDP. For ICMP it is the type, and -1 is every type.</source>
        <translation>TCP 和 UDP 必须填写。对于 ICMP 则为类型，-1 表示所有类型。</translation>
    </message>
    <message>
        <source>Last port</source>
        <translation>结束端口</translation>
    </message>
    <message>
        <source>If empty, the same as the first.</source>
        <translation>留空则与起始端口相同。</translation>
    </message>
    <message>
        <source>What the rule is for. If empty, its name says so.</source>
        <translation>规则的用途。留空则以其名称作为说明。</translation>
    </message>
    <message>
        <source>Availability zone</source>
        <translation>可用区</translation>
    </message>
    <message>
        <source>AWS environment</source>
        <translation>AWS 环境</translation>
    </message>
    <message>
        <source>What one AWS account has in one region.</source>
        <translation>一个 AWS 账户在一个区域中拥有的资源。</translation>
    </message>
    <message>
        <source>The AWS region of all that it holds.</source>
        <translation>其中所有资源所在的 AWS 区域。</translation>
    </message>
    <message>
        <source>A private address space in AWS. CAPA creates a cluster&apos;s own, unless that exists.</source>
        <translation>AWS 中的私有地址空间。集群自己的 VPC 若尚不存在，则由 CAPA 创建。</translation>
    </message>
    <message>
        <source>The primary IPv4 block, then secondary blocks, each from /16 to /28, and any IPv6 block of your own.</source>
        <translation>先是主 IPv4 地址块，再是辅助地址块，每个介于 /16 到 /28 之间，以及你自己的 IPv6 地址块（如有）。</translation>
    </message>
    <message>
        <source>IPv6</source>
        <translation>IPv6</translation>
    </message>
    <message>
        <source>Without an IPv6 block of your own, Amazon assigns a /56.</source>
        <translation>如果没有你自己的 IPv6 地址块，Amazon 会分配一个 /56。</translation>
    </message>
    <message>
        <source>IPAM pool id</source>
        <translation>IPAM 池 ID</translation>
    </message>
    <message>
        <source>The pool that assigns the primary block. All blocks listed are then secondary.</source>
        <translation>分配主地址块的池。此时列出的所有地址块均为辅助地址块。</translation>
    </message>
    <message>
        <source>IPAM pool name</source>
        <translation>IPAM 池名称</translation>
    </message>
    <message>
        <source>Names that pool instead of its id.</source>
        <translation>用名称而非 ID 指定该池。</translation>
    </message>
    <message>
        <source>VPC subnet</source>
        <translation>VPC 子网</translation>
    </message>
    <message>
        <source>A public or private block of a VPC, in one availability zone.</source>
        <translation>VPC 中位于一个可用区的公有或私有地址块。</translation>
    </message>
    <message>
        <source>One IPv4 range from /16 to /28, and a /64 for IPv6. AWS keeps five addresses.</source>
        <translation>一个介于 /16 到 /28 之间的 IPv4 范围，IPv6 则为一个 /64。AWS 保留五个地址。</translation>
    </message>
    <message>
        <source>Such as eu-west-1a. Its letter alone follows the environment&apos;s region.</source>
        <translation>例如 eu-west-1a。只写字母时，将沿用环境的区域。</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>公有</translation>
    </message>
    <message>
        <source>Its default route leads to an internet gateway, and not to a NAT gateway.</source>
        <translation>其默认路由通向互联网网关，而非 NAT 网关。</translation>
    </message>
    <message>
        <source>CAPA makes one for each subnet that it creates. Others use the VPC&apos;s main table.</source>
        <translation>CAPA 会为它创建的每个子网各创建一个路由表。其他子网使用 VPC 的主路由表。</translation>
    </message>
    <message>
        <source>Without an IPv6 range of its own, it gets a /64 of the VPC&apos;s block.</source>
        <translation>如果没有自己的 IPv6 范围，它将从 VPC 的地址块中获得一个 /64。</translation>
    </message>
    <message>
        <source>Zone type</source>
        <translation>可用区类型</translation>
    </message>
    <message>
        <source>CAPA puts no control plane, load balancer or NAT gateway in an edge zone.</source>
        <translation>CAPA 不会在边缘区域中放置控制平面、负载均衡器或 NAT 网关。</translation>
    </message>
    <message>
        <source>Parent zone</source>
        <translation>父可用区</translation>
    </message>
    <message>
        <source>The availability zone that an edge zone hangs on.</source>
        <translation>边缘区域所依附的可用区。</translation>
    </message>
    <message>
        <source>Labels in AWS, by which filters and the cloud provider find the subnet.</source>
        <translation>AWS 中的标签，筛选条件和云提供程序据此查找子网。</translation>
    </message>
    <message>
        <source>VPC peering</source>
        <translation>VPC 对等连接</translation>
    </message>
    <message>
        <source>Joins two VPCs in both directions. Traffic also needs a route on each side.</source>
        <translation>双向连接两个 VPC。两侧还需各有一条路由，流量才能通过。</translation>
    </message>
    <message>
        <source>Other VPC</source>
        <translation>对端 VPC</translation>
    </message>
    <message>
        <source>The VPC that accepts the connection.</source>
        <translation>接受连接的 VPC。</translation>
    </message>
    <message>
        <source>VPC route table</source>
        <translation>VPC 路由表</translation>
    </message>
    <message>
        <source>Sends traffic that leaves a VPC to a gateway or a peering.</source>
        <translation>将离开 VPC 的流量发往网关或对等连接。</translation>
    </message>
    <message>
        <source>Main table</source>
        <translation>主路由表</translation>
    </message>
    <message>
        <source>Serves the VPC&apos;s subnets that name no table.</source>
        <translation>供 VPC 中未指定路由表的子网使用。</translation>
    </message>
    <message>
        <source>VPC route</source>
        <translation>VPC 路由</translation>
    </message>
    <message>
        <source>Gives one range one target. The longest range that matches decides.</source>
        <translation>为一个范围指定一个目标。按最长前缀匹配决定。</translation>
    </message>
    <message>
        <source>The range that the route is for, such as 0.0.0.0/0.</source>
        <translation>该路由针对的范围，例如 0.0.0.0/0。</translation>
    </message>
    <message>
        <source>For the addresses of another VPC.</source>
        <translation>用于另一个 VPC 的地址。</translation>
    </message>
    <message>
        <source>For a private subnet&apos;s way to the internet.</source>
        <translation>用作私有子网的互联网出口。</translation>
    </message>
    <message>
        <source>Internet gateway</source>
        <translation>互联网网关</translation>
    </message>
    <message>
        <source>For a public subnet&apos;s way to the internet.</source>
        <translation>用作公有子网的互联网出口。</translation>
    </message>
    <message>
        <source>Other target</source>
        <translation>其他目标</translation>
    </message>
    <message>
        <source>The id of a transit gateway or the like. Where that leads is not known here.</source>
        <translation>中转网关等资源的 ID。其去向在此无从得知。</translation>
    </message>
    <message>
        <source>Connects what has a public address in a VPC with the internet.</source>
        <translation>将 VPC 中具有公有地址的资源连接到互联网。</translation>
    </message>
    <message>
        <source>Egress only</source>
        <translation>仅出口</translation>
    </message>
    <message>
        <source>Carries only IPv6, and lets no connection in.</source>
        <translation>只承载 IPv6，且不允许任何入站连接。</translation>
    </message>
    <message>
        <source>VPC NAT gateway</source>
        <translation>VPC NAT 网关</translation>
    </message>
    <message>
        <source>Lets private subnets reach the internet from one public address.</source>
        <translation>让私有子网通过一个公有地址访问互联网。</translation>
    </message>
    <message>
        <source>The public subnet that it stands in.</source>
        <translation>它所在的公有子网。</translation>
    </message>
    <message>
        <source>VPC security group</source>
        <translation>VPC 安全组</translation>
    </message>
    <message>
        <source>Lets traffic reach the machines that have it. It serves only in its own VPC.</source>
        <translation>允许流量到达关联了它的计算机。仅在其所属的 VPC 中有效。</translation>
    </message>
    <message>
        <source>Created for</source>
        <translation>所属集群</translation>
    </message>
    <message>
        <source>The cluster for which CAPA creates this group. Empty for any other group.</source>
        <translation>CAPA 为哪个集群创建此安全组。其他安全组请留空。</translation>
    </message>
    <message>
        <source>What that cluster uses it for.</source>
        <translation>该集群将其用于何种用途。</translation>
    </message>
    <message>
        <source>VPC security rule</source>
        <translation>VPC 安全组规则</translation>
    </message>
    <message>
        <source>Allows one kind of traffic, and its replies. What no rule allows is dropped.</source>
        <translation>允许某一类流量及其响应。没有规则允许的流量将被丢弃。</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>The addresses at the other end.</source>
        <translation>另一端的地址。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>安全组</translation>
    </message>
    <message>
        <source>Machines that have one of these, here or in a peered VPC of this region.</source>
        <translation>关联了其中任一安全组的计算机，可位于此 VPC 或本区域的对等 VPC 中。</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>The cluster&apos;s own groups, in a group that CAPA creates.</source>
        <translation>集群自己的安全组；用于由 CAPA 创建的安全组中。</translation>
    </message>
    <message>
        <source>From the NAT gateways</source>
        <translation>来自 NAT 网关</translation>
    </message>
    <message>
        <source>The public addresses of the cluster&apos;s NAT gateways.</source>
        <translation>集群 NAT 网关的公有地址。</translation>
    </message>
    <message>
        <source>A group with no outbound rule lets everything out. CAPA writes none.</source>
        <translation>没有出站规则的安全组允许所有出站流量。CAPA 不会写入出站规则。</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的数字。</translation>
    </message>
    <message>
        <source>“%1” is none of %2.</source>
        <translation>“%1”不是 %2 中的任何一项。</translation>
    </message>
    <message>
        <source>“%1” is not an IP address.</source>
        <translation>“%1”不是 IP 地址。</translation>
    </message>
    <message>
        <source>“%1” is not a port, a range of ports or *.</source>
        <translation>“%1”不是端口、端口范围或 *。</translation>
    </message>
    <message>
        <source>“%1” is not an address, a range or a service tag.</source>
        <translation>“%1”不是地址、范围或服务标记。</translation>
    </message>
    <message>
        <source>Network design</source>
        <translation>网络设计</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>便笺</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>%1 (exists already)</source>
        <translation>%1（已存在）</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Designed</source>
        <translation>待建</translation>
    </message>
    <message>
        <source>Existing</source>
        <translation>现有</translation>
    </message>
    <message>
        <source>Not allocated</source>
        <translation>未分配</translation>
    </message>
    <message>
        <source>Pods of %1</source>
        <translation>%1 的 Pod</translation>
    </message>
    <message>
        <source>Services of %1</source>
        <translation>%1 的服务</translation>
    </message>
    <message>
        <source>**%1: too many**</source>
        <translation>**%1：过多**</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>已用</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>Needed at peak</source>
        <translation>峰值需求</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>成立</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>未证实</translation>
    </message>
    <message>
        <source>**Fails**</source>
        <translation>**不成立**</translation>
    </message>
    <message>
        <source>**Cannot be checked**</source>
        <translation>**无法检查**</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Service endpoint</source>
        <translation>服务终结点</translation>
    </message>
    <message>
        <source>Azure host</source>
        <translation>Azure 宿主机</translation>
    </message>
    <message>
        <source>Internet</source>
        <translation>Internet</translation>
    </message>
    <message>
        <source>Appliance</source>
        <translation>虚拟设备</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>网关</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Only Azure knows the addresses of %1.</source>
        <translation>只有 Azure 知道 %1 的地址。</translation>
    </message>
    <message>
        <source>The route “%1” has a field that is missing, wrong or left to a variable.</source>
        <translation>路由“%1”有字段缺失、有误或取决于变量。</translation>
    </message>
    <message>
        <source>The subnet may have user routes that the design does not show.</source>
        <translation>该子网可能有设计未表明的用户路由。</translation>
    </message>
    <message>
        <source>A gateway may learn routes over BGP, which the design cannot list.</source>
        <translation>网关可能通过 BGP 获知路由，而设计无法列出这些路由。</translation>
    </message>
    <message>
        <source>The design does not settle the route to the private endpoint “%1”.</source>
        <translation>设计无法确定通向专用终结点“%1”的路由。</translation>
    </message>
    <message>
        <source>The design does not show whether the peering “%1” is connected.</source>
        <translation>设计未表明对等互连“%1”是否已连接。</translation>
    </message>
    <message>
        <source>The network may have ranges or peerings that the design does not show.</source>
        <translation>该网络可能有设计未表明的范围或对等互连。</translation>
    </message>
    <message>
        <source>Unknown ranges</source>
        <translation>未知范围</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <extracomment>%1 is a kind of resource, and %2 its name.
----------
A kind of resource and its name: &quot;Route “default”&quot;.</extracomment>
        <translation>%1“%2”</translation>
    </message>
    <message>
        <source>Azure’s default</source>
        <translation>Azure 默认</translation>
    </message>
    <message>
        <source>Dropped, as no subnet in reach has that address</source>
        <translation>丢弃，因为可达的子网中都没有该地址</translation>
    </message>
    <message>
        <source>Allows</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Denies</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Passes unless a rule names this tag</source>
        <translation>除非有规则指定此标记，否则放行</translation>
    </message>
    <message>
        <source>Inbound</source>
        <translation>入站</translation>
    </message>
    <message>
        <source>Outbound</source>
        <translation>出站</translation>
    </message>
    <message>
        <source>“%1” exists already, and may have rules that the design does not show.</source>
        <translation>“%1”已存在，可能有设计未表明的规则。</translation>
    </message>
    <message>
        <source>The rule “%1” has a field that is missing, wrong or left to a variable.</source>
        <translation>规则“%1”有字段缺失、有误或取决于变量。</translation>
    </message>
    <message>
        <source>What the appliance at %1 lets through is outside the design.</source>
        <translation>位于 %1 的虚拟设备放行哪些流量在设计之外。</translation>
    </message>
    <message>
        <source>The subnet may have a security group that the design does not show.</source>
        <translation>该子网可能有设计未表明的安全组。</translation>
    </message>
    <message>
        <source>The subnet has no security group, so it filters nothing. A group on a network interface is outside the design.</source>
        <translation>该子网没有安全组，因此不筛选任何流量。网络接口上的安全组在设计之外。</translation>
    </message>
    <message>
        <source>A variable gives the priority of “%1”, so only that can move it.</source>
        <translation>“%1”的优先级由变量给出，因此只能通过该变量移动它。</translation>
    </message>
    <message>
        <source>No priority from %1 to %2 is left.</source>
        <translation>%1 到 %2 之间已没有可用的优先级。</translation>
    </message>
    <message numerus="yes">
        <source>To make room, the priority of %n other row(s) changed.</source>
        <translation>
            <numerusform>为腾出位置，另有 %n 行的优先级已更改。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n row(s)</source>
        <translation>
            <numerusform>移动 %n 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n row(s)</source>
        <translation>
            <numerusform>创建 %n 行的副本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paste %n row(s)</source>
        <translation>
            <numerusform>粘贴 %n 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) got a number, as another row has the same.</source>
        <translation>
            <numerusform>有 %n 个名称因与其他行重名而加上了编号。</numerusform>
        </translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>有引号没有闭合。</translation>
    </message>
    <message>
        <source>“%1” stands beyond the last column. Put a cell that holds commas in quotation marks.</source>
        <translation>“%1”超出了最后一列。请为含有逗号的单元格加上引号。</translation>
    </message>
    <message>
        <source>Netloom has no field for “%1”, and without it the row would match more.</source>
        <translation>Netloom 没有与“%1”对应的字段，而缺少它会使该行匹配更多流量。</translation>
    </message>
    <message>
        <source>No field has this heading, so the column would be left out.</source>
        <translation>没有字段与此标题对应，因此该列将被略去。</translation>
    </message>
    <message>
        <source>The cell is empty.</source>
        <translation>单元格为空。</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>第 %1 行，%2 列：%3</translation>
    </message>
    <message>
        <source>New: %1</source>
        <extracomment>%1 is a kind of resource, such as &quot;Route table&quot;.</extracomment>
        <translation>新建：%1</translation>
    </message>
    <message numerus="yes">
        <source>Change “%1” of %n resource(s)</source>
        <translation>
            <numerusform>更改 %n 个资源的“%1”</numerusform>
        </translation>
    </message>
    <message>
        <source>The cluster cannot do without %1, so it cannot be deleted alone.</source>
        <translation>集群离不开 %1，因此无法单独删除它。</translation>
    </message>
    <message>
        <source>These CAPA objects cannot hold that “%1” for %2. A design file can: import this to one.</source>
        <translation>这些 CAPA 对象无法保存 %2 的这一“%1”值。设计文件可以：请将其导入为设计文件。</translation>
    </message>
    <message>
        <source>the route table of %1</source>
        <translation>%1 的路由表</translation>
    </message>
    <message>
        <source>These CAPA objects have no place for %1. A design file has: import this to one.</source>
        <translation>这些 CAPA 对象无法容纳 %1。设计文件可以：请将其导入为设计文件。</translation>
    </message>
    <message>
        <source>These CAPA objects have no place for %1, as CAPA does not create it. Name what exists by its id, or import this to a design file, whose export lists it as a prerequisite.</source>
        <translation>这些 CAPA 对象无法容纳 %1，因为 CAPA 不会创建它。请用 ID 指定现有资源，或将其导入为设计文件，导出时会将它列为先决条件。</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) of single machines stay in the files: Cluster API makes them from their group.</source>
        <translation>
            <numerusform>有 %n 个单台计算机的对象仍留在文件中：它们由 Cluster API 根据所属的组生成。</numerusform>
        </translation>
    </message>
    <message>
        <source>prerequisite</source>
        <translation>先决条件</translation>
    </message>
    <message>
        <source>public, %1 in zone %2</source>
        <extracomment>%1 is an address range, and %2 an availability zone.</extracomment>
        <translation>公有，%1，位于可用区 %2</translation>
    </message>
    <message>
        <source>private, %1 in zone %2</source>
        <translation>私有，%1，位于可用区 %2</translation>
    </message>
    <message>
        <source>created by CAPA</source>
        <translation>由 CAPA 创建</translation>
    </message>
    <message>
        <source>prerequisite: CAPA does not create it</source>
        <translation>先决条件：CAPA 不会创建它</translation>
    </message>
    <message>
        <source>local routes</source>
        <translation>本地路由</translation>
    </message>
    <message>
        <source>internet</source>
        <translation>互联网</translation>
    </message>
    <message>
        <source>public</source>
        <translation>公有</translation>
    </message>
    <message>
        <source>private</source>
        <translation>私有</translation>
    </message>
    <message>
        <source>NAT gateways</source>
        <translation>NAT 网关</translation>
    </message>
    <message numerus="yes">
        <source>%n built-in rule(s)</source>
        <translation>
            <numerusform>%n 条内置规则</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 override</source>
        <extracomment>%1 is the role of a security group, such as &quot;node&quot;.</extracomment>
        <translation>%1 替代安全组</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>control plane</source>
        <translation>控制平面</translation>
    </message>
    <message>
        <source>outside the cluster’s VPC</source>
        <translation>在集群的 VPC 之外</translation>
    </message>
    <message>
        <source>found by filters</source>
        <translation>按筛选条件查找</translation>
    </message>
    <message numerus="yes">
        <source>or in %n other subnet(s)</source>
        <translation>
            <numerusform>或位于另外 %n 个子网</numerusform>
        </translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>main table</source>
        <translation>主路由表</translation>
    </message>
    <message>
        <source>Let the cluster&apos;s traffic into %1</source>
        <translation>允许集群的流量进入 %1</translation>
    </message>
    <message>
        <source>Let %1 into the cluster&apos;s groups</source>
        <translation>在集群的安全组中放行 %1</translation>
    </message>
    <message>
        <source>Add the routes between %1 and %2</source>
        <translation>添加 %1 与 %2 之间的路由</translation>
    </message>
    <message>
        <source>Peer %1 with %2, and add the routes</source>
        <translation>在 %1 与 %2 之间建立对等连接，并添加路由</translation>
    </message>
    <message>
        <source>Give it security groups in %1</source>
        <translation>为其提供 %1 中的安全组</translation>
    </message>
    <message>
        <source>Add the overrides, with variables for the groups&apos; ids</source>
        <translation>添加替代安全组，并用变量表示其 ID</translation>
    </message>
    <message>
        <source>Use the cluster&apos;s own security groups</source>
        <translation>使用集群自己的安全组</translation>
    </message>
    <message>
        <source>Zones</source>
        <comment>availability zones</comment>
        <translation>可用性区域</translation>
    </message>
    <message>
        <source>The form of the result.</source>
        <translation>结果的格式。</translation>
    </message>
    <message>
        <source>Name one shell: %1.</source>
        <translation>请指定一种 shell：%1。</translation>
    </message>
    <message>
        <source>Writes the completions for bash, fish or zsh.</source>
        <translation>输出 bash、fish 或 zsh 的补全脚本。</translation>
    </message>
    <message>
        <source>Writes the man page.</source>
        <translation>输出 man 手册页。</translation>
    </message>
    <message>
        <source>The name of the design, its resource group or environment, and its cluster.</source>
        <translation>设计、其资源组或环境及其群集的名称。</translation>
    </message>
    <message>
        <source>The Azure or AWS region.</source>
        <translation>Azure 或 AWS 区域。</translation>
    </message>
    <message>
        <source>The IPv4 range of the cluster&apos;s virtual network or VPC.</source>
        <translation>群集的虚拟网络或 VPC 的 IPv4 范围。</translation>
    </message>
    <message>
        <source>Reports what would fail in the cloud, or bite later.</source>
        <translation>报告会在云中失败或留下隐患的问题。</translation>
    </message>
    <message>
        <source>The primary block of a VPC cannot be changed.</source>
        <translation>VPC 的主地址块无法更改。</translation>
    </message>
    <message>
        <source>A block can be taken from a VPC only once it holds no subnet.</source>
        <translation>地址块中不再有子网后，才能将其从 VPC 中移除。</translation>
    </message>
    <message>
        <source>Other rules decide about the new connections of its machines.</source>
        <translation>相关计算机的新连接将由其他规则决定。</translation>
    </message>
    <message>
        <source>CAPA refuses to change %1 on a machine or its template. Make a new one under another name.</source>
        <translation>CAPA 会拒绝更改计算机或其模板的 %1。请用其他名称新建一个。</translation>
    </message>
    <message>
        <source>CAPA refuses to change %1 once %2 has been created.</source>
        <extracomment>%1 is the keys of one or more fields, and %2 a cluster.</extracomment>
        <translation>%2 创建之后，CAPA 会拒绝更改 %1。</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 now allows it.</source>
        <translation>安全组 %2 的规则 %1 现在允许该流量。</translation>
    </message>
    <message>
        <source>No rule of security group %1, or of another on the same machines, allows it.</source>
        <translation>安全组 %1 及这些计算机上的其他安全组中，都没有规则允许该流量。</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>refused by %1</source>
        <extracomment>%1 is CAPZ or CAPA.</extracomment>
        <translation>被 %1 拒绝</translation>
    </message>
    <message numerus="yes">
        <source>%1 will refuse the change to %n resource(s).</source>
        <extracomment>%1 is CAPZ or CAPA.</extracomment>
        <translation>
            <numerusform>%1 会拒绝对 %n 个资源的更改。</numerusform>
        </translation>
    </message>
    <message>
        <source>A clusterctl template for a cluster on AWS, exported by Netloom.</source>
        <translation>用于 AWS 上集群的 clusterctl 模板，由 Netloom 导出。</translation>
    </message>
    <message numerus="yes">
        <source>The header lists %n prerequisite(s) that CAPA does not create.</source>
        <translation>
            <numerusform>文件头列出了 CAPA 不会创建的 %n 个先决条件。</numerusform>
        </translation>
    </message>
    <message>
        <source>CAPA&apos;s objects have no place for %1. Change the design there, and export again.</source>
        <translation>CAPA 的对象无法容纳 %1。请修改设计中的相应部分，然后重新导出。</translation>
    </message>
    <message>
        <source>The management cluster needs CAPA, and the account the roles and instance profiles that “clusterawsadm bootstrap iam create-cloudformation-stack” creates.</source>
        <translation>管理集群需要安装 CAPA，账户中需要有“clusterawsadm bootstrap iam create-cloudformation-stack”创建的角色和实例配置文件。</translation>
    </message>
    <message>
        <source>Nodes become ready once you have installed a CNI.</source>
        <translation>安装 CNI 后，节点才会就绪。</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>existing, with the id %1</source>
        <translation>现有，ID 为 %1</translation>
    </message>
    <message>
        <source>VPC %1</source>
        <translation>VPC %1</translation>
    </message>
    <message>
        <source>Inbound rule %1 in the group %2</source>
        <translation>安全组 %2 中的入站规则 %1</translation>
    </message>
    <message>
        <source>Outbound rule %1 in the group %2</source>
        <translation>安全组 %2 中的出站规则 %1</translation>
    </message>
    <message>
        <source>Subnet %1 in the VPC %2</source>
        <translation>VPC %2 中的子网 %1</translation>
    </message>
    <message>
        <source>Peering %1 of the VPC %2</source>
        <translation>VPC %2 的对等连接 %1</translation>
    </message>
    <message>
        <source>Internet gateway %1 of the VPC %2</source>
        <translation>VPC %2 的互联网网关 %1</translation>
    </message>
    <message>
        <source>NAT gateway %1 in the VPC %2</source>
        <translation>VPC %2 中的 NAT 网关 %1</translation>
    </message>
    <message>
        <source>Route table %1 in the VPC %2</source>
        <translation>VPC %2 中的路由表 %1</translation>
    </message>
    <message>
        <source>Security group %1 in the VPC %2</source>
        <translation>VPC %2 中的安全组 %1</translation>
    </message>
    <message>
        <source>Route in the table %1</source>
        <translation>路由表 %1 中的路由</translation>
    </message>
    <message>
        <source>Route in CAPA&apos;s table of the subnet %1</source>
        <translation>CAPA 为子网 %1 创建的路由表中的路由</translation>
    </message>
    <message>
        <source>Route in CAPA&apos;s table of each of the subnets %1</source>
        <translation>CAPA 为子网 %1 分别创建的路由表中的路由</translation>
    </message>
    <message>
        <source>from the IPAM pool %1</source>
        <translation>来自 IPAM 池 %1</translation>
    </message>
    <message>
        <source>with IPv6</source>
        <translation>启用 IPv6</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>区域 %1</translation>
    </message>
    <message>
        <source>DNS host names on</source>
        <translation>启用 DNS 主机名</translation>
    </message>
    <message>
        <source>accepted by the VPC %1</source>
        <translation>由 VPC %1 接受</translation>
    </message>
    <message>
        <source>egress only</source>
        <translation>仅出口</translation>
    </message>
    <message>
        <source>in the subnet %1, with an Elastic IP</source>
        <translation>位于子网 %1，带有弹性 IP</translation>
    </message>
    <message>
        <source>the main table</source>
        <translation>主路由表</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>发往 %1</translation>
    </message>
    <message>
        <source>through the peering %1</source>
        <translation>经由对等连接 %1</translation>
    </message>
    <message>
        <source>through the NAT gateway %1</source>
        <translation>经由 NAT 网关 %1</translation>
    </message>
    <message>
        <source>through the internet gateway %1</source>
        <translation>经由互联网网关 %1</translation>
    </message>
    <message>
        <source>through %1</source>
        <translation>经由 %1</translation>
    </message>
    <message>
        <source>zone %1</source>
        <translation>可用区 %1</translation>
    </message>
    <message>
        <source>route table %1</source>
        <translation>路由表 %1</translation>
    </message>
    <message>
        <source>tags %1</source>
        <translation>标签 %1</translation>
    </message>
    <message>
        <source>every protocol</source>
        <translation>所有协议</translation>
    </message>
    <message>
        <source>protocol %1</source>
        <translation>协议 %1</translation>
    </message>
    <message>
        <source>icmp type %1</source>
        <translation>ICMP 类型 %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>from the groups %1</source>
        <translation>来自安全组 %1</translation>
    </message>
    <message>
        <source>to the groups %1</source>
        <translation>发往安全组 %1</translation>
    </message>
    <message>
        <source>for CAPA&apos;s groups of the roles %1</source>
        <translation>针对 CAPA 中角色为 %1 的安全组</translation>
    </message>
    <message>
        <source>from the addresses of the cluster&apos;s NAT gateways</source>
        <translation>来自集群的 NAT 网关的地址</translation>
    </message>
    <message>
        <source>Left out %1, which only other clusters use.</source>
        <translation>已略去 %1，因为只有其他集群使用它。</translation>
    </message>
    <message>
        <source>The cluster %1, for which CAPA creates the VPC %2</source>
        <translation>集群 %1（CAPA 为其创建 VPC %2）</translation>
    </message>
    <message>
        <source>The template needs the id of %1, which cannot exist before CAPA has created the VPC. Apply it without what names that first, and then whole.</source>
        <translation>模板需要 %1 的 ID，但在 CAPA 创建 VPC 之前，该资源不可能存在。请先去掉引用它的部分再应用模板，之后再完整应用一次。</translation>
    </message>
    <message>
        <source>A capa template needs an AWS cluster to create. Add one to the design.</source>
        <translation>capa 模板需要一个待创建的 AWS 集群。请在设计中添加一个。</translation>
    </message>
    <message>
        <source>%1 was read from a ClusterClass, a patch or its machines alone, and so is not whole. Export it together with its AWSCluster.</source>
        <translation>%1 仅读取自 ClusterClass、补丁或其计算机，因此不完整。请连同其 AWSCluster 一起导出。</translation>
    </message>
    <message>
        <source>AWS template for clusterctl</source>
        <translation>用于 clusterctl 的 AWS 模板</translation>
    </message>
    <message>
        <source>One cluster with its VPC, as CAPA&apos;s AWSCluster. The header lists what CAPA cannot create.</source>
        <translation>一个集群及其 VPC，以 CAPA 的 AWSCluster 表示。文件头会列出 CAPA 无法创建的资源。</translation>
    </message>
    <message>
        <source>These can be created only after CAPA has created the VPC and its groups:</source>
        <translation>以下资源只能在 CAPA 创建 VPC 及其安全组之后创建：</translation>
    </message>
    <message>
        <source>%1 is %2, unless you give it another value.</source>
        <translation>除非另行指定，否则 %1 的值为 %2。</translation>
    </message>
    <message>
        <source>“%1” is not an address range.</source>
        <translation>“%1”不是地址范围。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>References to what is not here, or cannot be shared, were left out: %1.</source>
        <translation>已略去对此处不存在或无法共用的资源的引用：%1。</translation>
    </message>
    <message>
        <source>The clipboard holds nothing that Netloom draws. It takes a design file, lists from one such as “subnets:”, and ASO, CAPZ or CAPA manifests.</source>
        <translation>剪贴板中没有 Netloom 可绘制的内容。可粘贴设计文件、其中的列表（如“subnets:”），以及 ASO、CAPZ 或 CAPA 清单。</translation>
    </message>
    <message>
        <source>On AWS, CAPA does the provisioning, and Netloom creates and deletes nothing. Export the design with “netloom export --to capa”, and give that template to clusterctl.</source>
        <translation>在 AWS 上，资源由 CAPA 预置，Netloom 不会创建或删除任何资源。请用“netloom export --to capa”导出设计，再将该模板交给 clusterctl。</translation>
    </message>
    <message>
        <source>This covers only the Azure part of the design. CAPA provisions the AWS part, from the export to capa.</source>
        <translation>这只涵盖设计的 Azure 部分。AWS 部分由 CAPA 根据导出的 capa 模板预置。</translation>
    </message>
    <message>
        <source>This flow cannot be traced, as one of its ends was removed.</source>
        <translation>此流量的一端已被移除，因此无法跟踪。</translation>
    </message>
    <message>
        <source>%1 (added by %2)</source>
        <translation>%1（由 %2 添加）</translation>
    </message>
    <message>
        <source>“%1” is in %2, and can neither hold nor join what is in %3.</source>
        <extracomment>%2 and %3 are Azure and AWS, or the other way round.</extracomment>
        <translation>“%1”位于 %2，既不能容纳也不能连接 %3 中的资源。</translation>
    </message>
    <message>
        <source>Machines find their VPC by their subnet, and “%1” has none yet.</source>
        <translation>计算机所在的 VPC 由其子网决定，而“%1”还没有子网。</translation>
    </message>
    <message>
        <source>“%1” has the cluster’s own security groups again. The other VPC’s groups, and the rules and routes for it, are still drawn.</source>
        <translation>“%1”已恢复使用集群自己的安全组。另一个 VPC 的安全组以及相应的规则和路由仍保留在设计中。</translation>
    </message>
    <message>
        <source>CAPA creates “%1” for “%2”, and would delete it with that cluster. Mark the VPC as existing to share it.</source>
        <translation>CAPA 为“%2”创建“%1”，并会随该集群一起将其删除。若要共用，请将该 VPC 标为现有资源。</translation>
    </message>
    <message>
        <source>Add AWS cluster</source>
        <translation>添加 AWS 集群</translation>
    </message>
    <message>
        <source>A machine group goes in an AWS cluster, or in a subnet of an environment that has one.</source>
        <translation>计算机组须放在 AWS 集群中，或放在含有集群的环境的子网中。</translation>
    </message>
    <message>
        <source>Only workers can run in another VPC. The control plane stays in the cluster’s own.</source>
        <translation>只有工作节点可以在其他 VPC 中运行。控制平面须留在集群自己的 VPC 中。</translation>
    </message>
    <message>
        <source>“%1” has public IPs, which CAPA gives only in a public subnet of the cluster’s own VPC.</source>
        <translation>“%1”具有公有 IP，而 CAPA 只在集群自己的 VPC 的公有子网中分配公有 IP。</translation>
    </message>
    <message>
        <source>A bastion host goes in an AWS cluster, or in that cluster’s own VPC.</source>
        <translation>堡垒主机须放在 AWS 集群或该集群自己的 VPC 中。</translation>
    </message>
    <message>
        <source>“%1” already has “%2”.</source>
        <translation>“%1”已有“%2”。</translation>
    </message>
    <message>
        <source>Both are known only by their ids. Draw one of them first.</source>
        <translation>二者都只有 ID。请先绘制其中一个。</translation>
    </message>
    <message>
        <source>Add AWS environment</source>
        <translation>添加 AWS 环境</translation>
    </message>
    <message>
        <source>Add VPC %1</source>
        <translation>添加 VPC %1</translation>
    </message>
    <message>
        <source>Add public subnet %1</source>
        <translation>添加公有子网 %1</translation>
    </message>
    <message>
        <source>Add private subnet %1</source>
        <translation>添加私有子网 %1</translation>
    </message>
    <message>
        <source>A subnet goes in a VPC.</source>
        <translation>子网须放在 VPC 中。</translation>
    </message>
    <message>
        <source>A peering goes on one of two VPCs.</source>
        <translation>对等连接须放在两个 VPC 之一上。</translation>
    </message>
    <message>
        <source>“%1” uses “%2”, and would be left in the wrong VPC. Move or delete it first.</source>
        <translation>“%1”使用“%2”，会被留在错误的 VPC 中。请先移动或删除它。</translation>
    </message>
    <message>
        <source>“%1” is private, and a NAT gateway stands in a public subnet.</source>
        <translation>“%1”是私有子网，而 NAT 网关须位于公有子网中。</translation>
    </message>
    <message>
        <source>CAPA already gives “%1” one, “%2”.</source>
        <translation>CAPA 已为“%1”提供了一个，即“%2”。</translation>
    </message>
    <message>
        <source>An internet gateway goes in a VPC that is drawn.</source>
        <translation>互联网网关须放在已绘制的 VPC 中。</translation>
    </message>
    <message>
        <source>Add internet gateway to “%1”</source>
        <translation>向“%1”添加互联网网关</translation>
    </message>
    <message>
        <source>A NAT gateway goes in a public subnet of a VPC that is drawn.</source>
        <translation>NAT 网关须放在已绘制的 VPC 的公有子网中。</translation>
    </message>
    <message>
        <source>“%1” has no public subnet for a NAT gateway to stand in.</source>
        <translation>“%1”没有可放置 NAT 网关的公有子网。</translation>
    </message>
    <message>
        <source>CAPA puts a NAT gateway in each zone by default, so “%1” cannot move.</source>
        <translation>CAPA 默认会在每个可用区放置一个 NAT 网关，因此无法移动“%1”。</translation>
    </message>
    <message>
        <source>“%1” serves only its own VPC, and “%2” is in another.</source>
        <translation>“%1”仅在其所属的 VPC 中有效，而“%2”位于另一个 VPC。</translation>
    </message>
    <message>
        <source>“%1” is known only by its id, so nothing can be drawn in it.</source>
        <translation>“%1”只有 ID，因此无法在其中绘制任何内容。</translation>
    </message>
    <message>
        <source>A route table goes in a VPC, or on one of its subnets.</source>
        <translation>路由表须放在 VPC 中或其某个子网上。</translation>
    </message>
    <message>
        <source>This is the table that CAPA creates for “%1”. It is now drawn, to take your routes.</source>
        <translation>这是 CAPA 为“%1”创建的路由表。现已将其绘出，以便添加你的路由。</translation>
    </message>
    <message>
        <source>Add route to “%1”</source>
        <translation>向“%1”添加路由</translation>
    </message>
    <message>
        <source>A security group goes in a VPC, or on a machine group in one.</source>
        <translation>安全组须放在 VPC 中或其中的计算机组上。</translation>
    </message>
    <message>
        <source>Add an additional security group to “%1”</source>
        <translation>向“%1”添加附加安全组</translation>
    </message>
    <message>
        <source>CAPA creates “%1”, and gives it to machines by their role alone.</source>
        <translation>“%1”由 CAPA 创建，并且只按角色分配给计算机。</translation>
    </message>
    <message>
        <source>Attach “%1” to “%2” as an additional group</source>
        <translation>将“%1”作为附加安全组关联到“%2”</translation>
    </message>
    <message>
        <source>Add rule to “%1”</source>
        <translation>向“%1”添加规则</translation>
    </message>
    <message>
        <source>A CNI rule goes in a kubeadm cluster on AWS.</source>
        <translation>CNI 规则须放在 AWS 上的 kubeadm 集群中。</translation>
    </message>
    <message>
        <source>%2 adds “%1” unless another rule has its port, so it would come back. Edit it instead.</source>
        <translation>除非有其他规则使用该端口，否则 %2 会添加“%1”，因此它还会再次出现。请改为编辑它。</translation>
    </message>
    <message>
        <source>%2 adds “%1” by default, so it would come back. Edit it to make it your own.</source>
        <translation>%2 默认会添加“%1”，因此它还会再次出现。编辑它即可变为自定义项。</translation>
    </message>
    <message>
        <source>%2 needs one, so it adds “%1” instead.</source>
        <translation>%2 必须有一个，因此会改为添加“%1”。</translation>
    </message>
    <message>
        <source>%2 adds “%1” to its cluster&apos;s network by default, so it cannot leave.</source>
        <translation>%2 默认会将“%1”添加到其群集的网络中，因此无法移出。</translation>
    </message>
    <message>
        <source>Everything, as it has no outbound rule</source>
        <translation>全部流量，因为它没有出站规则</translation>
    </message>
    <message>
        <source>Where %1 leads is outside the design.</source>
        <translation>%1 通向设计之外。</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>本地</translation>
    </message>
    <message>
        <source>AWS’s default</source>
        <translation>AWS 默认</translation>
    </message>
    <message>
        <source>The subnet may have routes that the design does not show.</source>
        <translation>该子网可能有设计未表明的路由。</translation>
    </message>
    <message>
        <source>The subnet names no route table, so the VPC&apos;s main table applies.</source>
        <translation>该子网未指定路由表，因此使用 VPC 的主路由表。</translation>
    </message>
    <message>
        <source>“%1” is in another VPC, so these machines cannot have it.</source>
        <translation>“%1”位于另一个 VPC，因此这些计算机无法使用它。</translation>
    </message>
    <message>
        <source>The machines may have security groups that the design does not show.</source>
        <translation>这些计算机可能有设计未表明的安全组。</translation>
    </message>
    <message>
        <source>Anything else</source>
        <translation>其他所有流量</translation>
    </message>
    <message>
        <source>This target is for Azure. For AWS, export to capa.</source>
        <translation>此目标用于 Azure。对于 AWS，请导出为 capa。</translation>
    </message>
    <message>
        <source>The target capa is for AWS. For Azure, export to %1.</source>
        <translation>目标 capa 用于 AWS。对于 Azure，请导出为 %1。</translation>
    </message>
    <message numerus="yes">
        <source>The design has %n error(s), so the export would fail in AWS.</source>
        <translation>
            <numerusform>设计有 %n 个错误，因此导出的内容会在 AWS 中失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>This holds only the AWS part of the design. Apply or export the Azure part too.</source>
        <translation>这只包含设计的 AWS 部分。请同时应用或导出 Azure 部分。</translation>
    </message>
    <message>
        <source>This holds only the Azure part of the design. Export the AWS part to capa.</source>
        <translation>这只包含设计的 Azure 部分。请将 AWS 部分导出为 capa。</translation>
    </message>
    <message>
        <source>“%1” runs in its cluster’s own VPC, and needs no override.</source>
        <translation>“%1”在其集群自己的 VPC 中运行，不需要替代安全组。</translation>
    </message>
    <message>
        <source>The group for %1 needs an id such as sg-0123456789abcdef0, or a ${VARIABLE}.</source>
        <translation>%1 的安全组需要一个 ID（如 sg-0123456789abcdef0）或 ${VARIABLE}。</translation>
    </message>
    <message>
        <source>Set up “%1” in its VPC</source>
        <translation>在其 VPC 中设置“%1”</translation>
    </message>
    <message>
        <source>The network of “%1” is not in the design.</source>
        <translation>“%1”的网络不在设计中。</translation>
    </message>
    <message>
        <source>Select one network.</source>
        <translation>请选择一个网络。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a region, such as %2.</source>
        <translation>“%1”不是区域名称（如 %2）。</translation>
    </message>
    <message>
        <source>A VPC&apos;s block is at most a /16, such as %1.</source>
        <translation>VPC 的地址块最大为 /16，如 %1。</translation>
    </message>
    <message>
        <source>AWS in three zones</source>
        <translation>AWS 三可用区</translation>
    </message>
    <message>
        <source>A CAPA cluster with public and private subnets in three zones</source>
        <translation>在三个可用区中具有公有和私有子网的 CAPA 集群</translation>
    </message>
    <message>
        <source>AWS with peered workers</source>
        <translation>AWS 对等 VPC 工作节点</translation>
    </message>
    <message>
        <source>A CAPA cluster with its workers in a second, peered VPC</source>
        <translation>工作节点位于另一个对等 VPC 中的 CAPA 集群</translation>
    </message>
    <message>
        <source>Subnet %1 has IPv6, but VPC %2 has no IPv6 block.</source>
        <translation>子网 %1 启用了 IPv6，但 VPC %2 没有 IPv6 地址块。</translation>
    </message>
    <message>
        <source>Give %1 IPv6</source>
        <translation>为 %1 启用 IPv6</translation>
    </message>
    <message>
        <source>A subnet in AWS has one range of each IP family, so %1 is one too many.</source>
        <translation>AWS 中的子网每个 IP 地址族只能有一个范围，因此 %1 是多余的。</translation>
    </message>
    <message>
        <source>%1 is a /%2, but a subnet in AWS must be from /16 to /28.</source>
        <translation>%1 是 /%2，但 AWS 中的子网必须介于 /16 到 /28 之间。</translation>
    </message>
    <message>
        <source>%1 is a /%2, which AWS refuses for an IPv6 subnet. Use a /64.</source>
        <translation>%1 是 /%2，AWS 会拒绝这样的 IPv6 子网。请使用 /64。</translation>
    </message>
    <message>
        <source>A subnet has IPv6, and its VPC does not.</source>
        <translation>子网启用了 IPv6，而其 VPC 没有。</translation>
    </message>
    <message>
        <source>%1 is a /%2, but a VPC&apos;s block must be from /16 to /28.</source>
        <translation>%1 是 /%2，但 VPC 的地址块必须介于 /16 到 /28 之间。</translation>
    </message>
    <message>
        <source>%1 is a /%2, but a VPC&apos;s IPv6 block must be a /44, /48, /52, /56 or /60.</source>
        <translation>%1 是 /%2，但 VPC 的 IPv6 地址块必须是 /44、/48、/52、/56 或 /60。</translation>
    </message>
    <message>
        <source>AWS refuses %1: it is set aside for multicast, loopback or link-local addresses.</source>
        <translation>AWS 会拒绝 %1：它是为多播、环回或链路本地地址保留的。</translation>
    </message>
    <message>
        <source>%1 overlaps %2, another block of the same VPC.</source>
        <translation>%1 与同一 VPC 的另一个地址块 %2 重叠。</translation>
    </message>
    <message>
        <source>AWS adds no block from %1 to a VPC that has one from %2, so it refuses %3.</source>
        <translation>VPC 已有来自 %2 的地址块时，AWS 不允许再添加来自 %1 的地址块，因此会拒绝 %3。</translation>
    </message>
    <message>
        <source>Cluster API refuses the name “%1”. Use at most 63 lower-case letters, digits, “-” and “.”, with a letter or digit at both ends.</source>
        <translation>Cluster API 会拒绝名称“%1”。请使用最多 63 个小写字母、数字、“-”和“.”，且首尾须为字母或数字。</translation>
    </message>
    <message>
        <source>%1 has no region, and AWS needs one.</source>
        <translation>%1 没有区域，而 AWS 要求指定区域。</translation>
    </message>
    <message>
        <source>VPC %1 is in %2, but cluster %3 is in %4. CAPA looks only in the cluster&apos;s region.</source>
        <translation>VPC %1 位于 %2，但集群 %3 位于 %4。CAPA 只在集群所在的区域中查找。</translation>
    </message>
    <message>
        <source>No route leads to NAT gateway %1, so no traffic leaves through it.</source>
        <translation>没有路由指向 NAT 网关 %1，因此没有流量经由它出站。</translation>
    </message>
    <message>
        <source>No machine of the design has security group %1.</source>
        <translation>设计中没有计算机使用安全组 %1。</translation>
    </message>
    <message>
        <source>%1 has %2 IPv4 blocks, and AWS&apos;s usual limit is %3.</source>
        <translation>%1 有 %2 个 IPv4 地址块，而 AWS 的常规配额为 %3。</translation>
    </message>
    <message>
        <source>%1 has %2 inbound rules, counting each source, and AWS&apos;s usual limit is %3.</source>
        <translation>按每个来源分别计数，%1 有 %2 条入站规则，而 AWS 的常规配额为 %3。</translation>
    </message>
    <message>
        <source>The machines of %1 have %2 security groups with those of their roles, and AWS&apos;s usual limit is %3.</source>
        <translation>连同其角色的安全组在内，%1 的计算机有 %2 个安全组，而 AWS 的常规配额为 %3。</translation>
    </message>
    <message>
        <source>Use %1 for %2 too</source>
        <translation>将 %1 也用于 %2</translation>
    </message>
    <message>
        <source>The machines of %1 are in VPC %2, and have no security group override for: %3. CAPA gives them the cluster&apos;s own group instead, which AWS refuses in another VPC.</source>
        <translation>%1 的计算机位于 VPC %2，但以下角色没有替代安全组：%3。CAPA 会改为分配集群自己的安全组，而 AWS 会拒绝在其他 VPC 中使用它。</translation>
    </message>
    <message>
        <source>The machines of %1 are in another VPC, and have no security group override for: %2. CAPA gives them the cluster&apos;s own group instead, which AWS refuses there.</source>
        <translation>%1 的计算机位于另一个 VPC，但以下角色没有替代安全组：%2。CAPA 会改为分配集群自己的安全组，而 AWS 会拒绝在那里使用它。</translation>
    </message>
    <message>
        <source>The cluster does not list subnet %1, so it may be in another VPC. There, %2 also needs a security group override for: %3.</source>
        <translation>集群未列出子网 %1，因此它可能位于另一个 VPC。若是如此，%2 还需要以下角色的替代安全组：%3。</translation>
    </message>
    <message>
        <source>The subnet filters of %1 may lead to another VPC. There, it also needs a security group override for: %2.</source>
        <translation>%1 的子网筛选条件可能指向另一个 VPC。若是如此，它还需要以下角色的替代安全组：%2。</translation>
    </message>
    <message>
        <source>The additional security groups of %1 replace none of the cluster&apos;s. Only securityGroupOverrides do.</source>
        <translation>%1 的附加安全组不会替代集群的任何安全组，只有 securityGroupOverrides 才会。</translation>
    </message>
    <message>
        <source>Make %1 the override for %2</source>
        <translation>将 %1 设为 %2 的替代安全组</translation>
    </message>
    <message>
        <source>Security group %1 belongs to VPC %2, and the machines of %3 are in another. A group serves only in its own VPC.</source>
        <translation>安全组 %1 属于 VPC %2，而 %3 的计算机位于另一个 VPC。安全组仅在其所属的 VPC 中有效。</translation>
    </message>
    <message>
        <source>Security group %1 belongs to VPC %2, and cluster %3 is in %4. Machines in another VPC need overrides of their own.</source>
        <translation>安全组 %1 属于 VPC %2，而集群 %3 位于 %4。位于其他 VPC 的计算机需要自己的替代安全组。</translation>
    </message>
    <message>
        <source>Remove the override</source>
        <translation>移除替代安全组</translation>
    </message>
    <message>
        <source>Remove the cluster&apos;s overrides</source>
        <translation>移除集群的替代安全组</translation>
    </message>
    <message>
        <source>Cluster %1 overrides security groups in a VPC that CAPA creates. CAPA admits that, and then fails to reconcile.</source>
        <translation>集群 %1 在由 CAPA 创建的 VPC 中替代安全组。这能通过 CAPA 的准入检查，但随后的协调会失败。</translation>
    </message>
    <message>
        <source>Cluster %1 is managed externally, so CAPA ignores the overrides of %2, and uses only its additional security groups.</source>
        <translation>集群 %1 由外部管理，因此 CAPA 会忽略 %2 的替代安全组，只使用其附加安全组。</translation>
    </message>
    <message>
        <source>The machines of %1 do not have the role %2, so its override has no effect.</source>
        <translation>%1 的计算机没有角色 %2，因此该角色的替代安全组不起作用。</translation>
    </message>
    <message>
        <source>“%1” is not a role, so CAPA ignores that override. The roles are: %2.</source>
        <translation>“%1”不是角色，因此 CAPA 会忽略该替代安全组。角色有：%2。</translation>
    </message>
    <message>
        <source>Machines in another VPC lack a security group override for one of their roles. A warning for partial overrides where the subnet may be in another VPC.</source>
        <translation>位于其他 VPC 的计算机缺少某个角色的替代安全组。如果替代安全组不全且子网可能位于其他 VPC，则为警告。</translation>
    </message>
    <message>
        <source>Machines in another VPC have additional security groups in the place of overrides.</source>
        <translation>位于其他 VPC 的计算机使用了附加安全组，而不是替代安全组。</translation>
    </message>
    <message>
        <source>A cluster overrides security groups in a VPC that CAPA creates.</source>
        <translation>集群在由 CAPA 创建的 VPC 中替代安全组。</translation>
    </message>
    <message>
        <source>An override or an additional security group belongs to another VPC than its machines or its cluster.</source>
        <translation>替代安全组或附加安全组与其计算机或集群不属于同一 VPC。</translation>
    </message>
    <message>
        <source>A key of securityGroupOverrides is not a role.</source>
        <translation>securityGroupOverrides 的某个键不是角色。</translation>
    </message>
    <message>
        <source>Machines have overrides in an externally managed cluster. A note for a role that they do not have.</source>
        <translation>由外部管理的集群中的计算机设置了替代安全组。对于它们没有的角色，则为提示。</translation>
    </message>
    <message>
        <source>The failure domain of %1 is %2, but its subnet %3 is in %4, so CAPA finds no subnet for it.</source>
        <translation>%1 的故障域是 %2，但其子网 %3 位于 %4，因此 CAPA 找不到可用的子网。</translation>
    </message>
    <message>
        <source>Cluster %1 has no public subnet in %2, the failure domain of %3.</source>
        <translation>集群 %1 在 %3 的故障域 %2 中没有公有子网。</translation>
    </message>
    <message>
        <source>Cluster %1 has no private subnet in %2, the failure domain of %3.</source>
        <translation>集群 %1 在 %3 的故障域 %2 中没有私有子网。</translation>
    </message>
    <message>
        <source>Let CAPA choose the zone</source>
        <translation>让 CAPA 选择可用区</translation>
    </message>
    <message>
        <source>Cluster %1 has no public subnet for the machines of %2.</source>
        <translation>集群 %1 没有可供 %2 的计算机使用的公有子网。</translation>
    </message>
    <message>
        <source>Cluster %1 has no private subnet for the machines of %2.</source>
        <translation>集群 %1 没有可供 %2 的计算机使用的私有子网。</translation>
    </message>
    <message>
        <source>No subnet of VPC %1 passes the filters and the failure domain of %2.</source>
        <translation>VPC %1 中没有子网符合 %2 的筛选条件和故障域。</translation>
    </message>
    <message>
        <source>The subnet filters of %1 name no VPC. CAPA looks in the whole region, and prefers a match in the cluster&apos;s own VPC. Add “vpc-id”.</source>
        <translation>%1 的子网筛选条件未指定 VPC。CAPA 会在整个区域中查找，并优先选用集群自己的 VPC 中的匹配项。请添加“vpc-id”。</translation>
    </message>
    <message>
        <source>Add the filter vpc-id</source>
        <translation>添加筛选条件 vpc-id</translation>
    </message>
    <message>
        <source>With a public IP, CAPA takes only public subnets that the cluster lists, so %1 cannot launch in another VPC.</source>
        <translation>使用公有 IP 时，CAPA 只接受集群列出的公有子网，因此 %1 无法在其他 VPC 中启动。</translation>
    </message>
    <message>
        <source>With a public IP, CAPA takes only public subnets, and %1 is private.</source>
        <translation>使用公有 IP 时，CAPA 只接受公有子网，而 %1 是私有子网。</translation>
    </message>
    <message>
        <source>With a public IP, CAPA takes only public subnets that the cluster lists, and %1 is not among them.</source>
        <translation>使用公有 IP 时，CAPA 只接受集群列出的公有子网，而 %1 不在其中。</translation>
    </message>
    <message>
        <source>Do without public IPs</source>
        <translation>不使用公有 IP</translation>
    </message>
    <message>
        <source>The control plane of %1 is in another VPC than the cluster and its load balancer. CAPA documents that only for workers.</source>
        <translation>%1 的控制平面与集群及其负载均衡器不在同一 VPC 中。CAPA 的文档只对工作节点说明了这种用法。</translation>
    </message>
    <message>
        <source>Subnet filters that are meant for another VPC do not include vpc-id.</source>
        <translation>用于其他 VPC 的子网筛选条件不包含 vpc-id。</translation>
    </message>
    <message>
        <source>Machines with public IPs are in another VPC, or in a private subnet. A warning for a subnet that the cluster does not list.</source>
        <translation>具有公有 IP 的计算机位于其他 VPC 或私有子网中。对于集群未列出的子网，则为警告。</translation>
    </message>
    <message>
        <source>The control plane&apos;s machines are in another VPC than the cluster.</source>
        <translation>控制平面的计算机与集群不在同一 VPC 中。</translation>
    </message>
    <message>
        <source>%1 belongs to VPC %2, and cannot be used in %3.</source>
        <translation>%1 属于 VPC %2，不能在 %3 中使用。</translation>
    </message>
    <message>
        <source>Peering %1 joins %2 and %3, so a route of %4 cannot use it.</source>
        <translation>对等连接 %1 连接的是 %2 和 %3，因此 %4 的路由不能使用它。</translation>
    </message>
    <message>
        <source>Route %1 leads nowhere. Give one of: %2.</source>
        <translation>路由 %1 没有目标。请指定以下其中一项：%2。</translation>
    </message>
    <message>
        <source>Route %1 has several targets (%2), and AWS takes one.</source>
        <translation>路由 %1 有多个目标（%2），而 AWS 只接受一个。</translation>
    </message>
    <message>
        <source>%1 lies in VPC %2 itself. AWS sends no part of that to a peering or an internet gateway.</source>
        <translation>%1 位于 VPC %2 自身之内。AWS 不会将其中任何部分发往对等连接或互联网网关。</translation>
    </message>
    <message>
        <source>%1 is an egress-only gateway, which carries no IPv4.</source>
        <translation>%1 是仅出口网关，不传输 IPv4 流量。</translation>
    </message>
    <message>
        <source>%1 is not in VPC %2. A peering carries no traffic beyond the other VPC.</source>
        <translation>%1 不在 VPC %2 中。对等连接不会将流量传到对端 VPC 之外。</translation>
    </message>
    <message>
        <source>NAT gateway %1 stands in the private subnet %2, from which it cannot reach the internet.</source>
        <translation>NAT 网关 %1 位于私有子网 %2 中，无法从那里访问互联网。</translation>
    </message>
    <message>
        <source>VPC %1 has the internet gateway %2 already, and AWS attaches only one.</source>
        <translation>VPC %1 已有互联网网关 %2，而 AWS 只允许关联一个。</translation>
    </message>
    <message>
        <source>%1 is the main table of VPC %2 already.</source>
        <translation>%1 已是 VPC %2 的主路由表。</translation>
    </message>
    <message>
        <source>Make it an ordinary table</source>
        <translation>改为普通路由表</translation>
    </message>
    <message>
        <source>“%1” cannot be the id of %2, which would start with “%3”.</source>
        <translation>“%1”不可能是 %2 的 ID，其 ID 应以“%3”开头。</translation>
    </message>
    <message>
        <source>%1 and %2 both have the id %3.</source>
        <translation>%1 和 %2 的 ID 都是 %3。</translation>
    </message>
    <message>
        <source>%1 (%2) overlaps %3 (%4), so AWS refuses to peer them, even if no subnet uses those addresses.</source>
        <translation>%1（%2）与 %3（%4）重叠，因此即使没有子网使用这些地址，AWS 也会拒绝在二者之间建立对等连接。</translation>
    </message>
    <message>
        <source>Peerings %1 and %2 join the same VPCs. AWS takes one, which serves both directions.</source>
        <translation>对等连接 %1 和 %2 连接的是同一对 VPC。AWS 只接受一个，它对两个方向都有效。</translation>
    </message>
    <message>
        <source>Routes %1 and %2 both have the destination %3, and AWS takes only one.</source>
        <translation>路由 %1 和 %2 的目的地都是 %3，而 AWS 只接受一条。</translation>
    </message>
    <message>
        <source>An id does not start as those of its kind do, or two resources have the same one.</source>
        <translation>ID 的前缀与其类型不符，或两个资源的 ID 相同。</translation>
    </message>
    <message>
        <source>A subnet, route, NAT gateway or cluster names a table, gateway, peering or subnet of another VPC.</source>
        <translation>子网、路由、NAT 网关或集群指定了其他 VPC 的路由表、网关、对等连接或子网。</translation>
    </message>
    <message>
        <source>A route has no target or several, or one that cannot serve its destination. A warning if it sends a peering what is not in the other VPC.</source>
        <translation>路由没有目标、有多个目标，或其目标不适用于其目的地。如果它将对端 VPC 之外的地址发往对等连接，则为警告。</translation>
    </message>
    <message>
        <source>A NAT gateway stands in a private subnet.</source>
        <translation>NAT 网关位于私有子网中。</translation>
    </message>
    <message>
        <source>A VPC has two internet gateways or two main route tables.</source>
        <translation>VPC 有两个互联网网关或两个主路由表。</translation>
    </message>
    <message>
        <source>Rule %1 is for %2, and so needs a first port.</source>
        <translation>规则 %1 针对 %2，因此需要起始端口。</translation>
    </message>
    <message>
        <source>Rule %1 has the ICMP type or code %2, and AWS takes from %3 to %4.</source>
        <translation>规则 %1 的 ICMP 类型或代码为 %2，而 AWS 只接受 %3 到 %4。</translation>
    </message>
    <message>
        <source>Rule %1 has the port %2, and AWS takes from %3 to %4.</source>
        <translation>规则 %1 的端口为 %2，而 AWS 只接受 %3 到 %4。</translation>
    </message>
    <message>
        <source>The ports of rule %1 run backwards, from %2 to %3.</source>
        <translation>规则 %1 的端口顺序颠倒：从 %2 到 %3。</translation>
    </message>
    <message>
        <source>Swap the ports</source>
        <translation>交换端口</translation>
    </message>
    <message>
        <source>Split it into a rule for each</source>
        <translation>按来源类型拆分为多条规则</translation>
    </message>
    <message>
        <source>Rule %1 has several sorts of source. CAPA takes ranges, or groups and roles, or the NAT gateways.</source>
        <translation>规则 %1 有多种来源。CAPA 只接受其中一种：范围、安全组和角色，或 NAT 网关。</translation>
    </message>
    <message>
        <source>Only a group that CAPA creates can name a cluster&apos;s roles or NAT gateways. Give rule %1 ranges or groups.</source>
        <translation>只有 CAPA 创建的安全组才能指定集群的角色或 NAT 网关。请为规则 %1 指定范围或安全组。</translation>
    </message>
    <message>
        <source>Rule %1 names neither a range nor a group, so it allows nothing.</source>
        <translation>规则 %1 既未指定范围也未指定安全组，因此不允许任何流量。</translation>
    </message>
    <message>
        <source>Group %1 is in %2. A rule can name only groups of its own region, so name that VPC&apos;s range.</source>
        <translation>安全组 %1 位于 %2。规则只能指定本区域的安全组，因此请改为指定该 VPC 的范围。</translation>
    </message>
    <message>
        <source>Group %1 is in %2, and the design has no peering of that with %3. AWS refuses the rule until the two are connected.</source>
        <translation>安全组 %1 位于 %2，而设计中该 VPC 与 %3 之间没有对等连接。在二者连通之前，AWS 会拒绝该规则。</translation>
    </message>
    <message>
        <source>CAPA writes no outbound rules, so %1 is not part of the template.</source>
        <translation>CAPA 不会写入出站规则，因此模板中不包含 %1。</translation>
    </message>
    <message>
        <source>CAPA has no field for rules in its %1 group, so %2 is not part of the template. Put it in the node group, or in an additional group.</source>
        <translation>CAPA 没有用于其 %1 安全组规则的字段，因此模板中不包含 %2。请将该规则放入 node 安全组或附加安全组。</translation>
    </message>
    <message>
        <source>A security or CNI rule lacks its port, or its ports are out of range or run backwards.</source>
        <translation>安全组规则或 CNI 规则缺少端口，或其端口超出范围或顺序颠倒。</translation>
    </message>
    <message>
        <source>A rule has no source that AWS can use, or names a group of another region. A warning for a group of a VPC that is not peered.</source>
        <translation>规则没有 AWS 可用的来源，或指定了其他区域的安全组。对于未建立对等连接的 VPC 中的安全组，则为警告。</translation>
    </message>
    <message>
        <source>A rule that CAPA writes mixes ranges, groups and the NAT gateways&apos; addresses.</source>
        <translation>由 CAPA 写入的规则混用了范围、安全组和 NAT 网关的地址。</translation>
    </message>
    <message>
        <source>One of CAPA&apos;s groups has a rule for which CAPA has no field: an outbound one, or any in the lb or bastion group.</source>
        <translation>CAPA 的某个安全组中有 CAPA 没有对应字段的规则：出站规则，或 lb、bastion 安全组中的任何规则。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a zone in %2, such as %3.</source>
        <translation>“%1”不是 %2 中的可用区名称（如 %3）。</translation>
    </message>
    <message>
        <source>Subnet %1 is in an edge zone, so CAPA needs the name of its parent zone.</source>
        <translation>子网 %1 位于边缘区域，因此 CAPA 需要其父可用区的名称。</translation>
    </message>
    <message>
        <source>Add a public subnet at %1</source>
        <translation>添加公有子网 %1</translation>
    </message>
    <message>
        <source>Add public subnets at %1</source>
        <translation>添加公有子网 %1</translation>
    </message>
    <message>
        <source>VPC %1 has no public subnet. CAPA needs one in a VPC that it creates, even for an internal API server.</source>
        <translation>VPC %1 没有公有子网。即使 API 服务器是内部的，CAPA 创建的 VPC 中也需要有一个。</translation>
    </message>
    <message>
        <source>The API server of cluster %1 faces the internet, but has no public subnet for its load balancer.</source>
        <translation>集群 %1 的 API 服务器面向互联网，但没有可供其负载均衡器使用的公有子网。</translation>
    </message>
    <message>
        <source>Make the API server internal</source>
        <translation>将 API 服务器设为内部</translation>
    </message>
    <message>
        <source>Private subnet %1 is in %2, which has no public subnet. CAPA needs one there for the NAT gateway.</source>
        <translation>私有子网 %1 位于 %2，而该可用区没有公有子网。CAPA 需要在那里有一个公有子网来放置 NAT 网关。</translation>
    </message>
    <message>
        <source>%1 looks like the id of an existing subnet, but CAPA is to create the VPC, as that has no id.</source>
        <translation>%1 看起来是现有子网的 ID，但 VPC 没有 ID，因此将由 CAPA 创建。</translation>
    </message>
    <message>
        <source>CAPA takes “%1” for an id, as it starts with “subnet-”, and gives the new subnet another name.</source>
        <translation>“%1”以“subnet-”开头，因此 CAPA 会将其视为 ID，并为新子网另取名称。</translation>
    </message>
    <message>
        <source>Cluster %1 uses the existing VPC %2, but lists none of its subnets. CAPA neither finds nor creates any.</source>
        <translation>集群 %1 使用现有 VPC %2，但未列出其任何子网。CAPA 既不会查找也不会创建子网。</translation>
    </message>
    <message>
        <source>CAPA creates no subnet in the existing VPC %1, so %2 must be there before the cluster.</source>
        <translation>CAPA 不会在现有 VPC %1 中创建子网，因此 %2 必须先于集群存在。</translation>
    </message>
    <message>
        <source>Mark it as existing</source>
        <translation>标为现有资源</translation>
    </message>
    <message>
        <source>Subnet %1 exists already, but CAPA is to create its VPC. Give %2 its id.</source>
        <translation>子网 %1 已存在，但其 VPC 将由 CAPA 创建。请为 %2 指定 ID。</translation>
    </message>
    <message>
        <source>CAPA creates VPC %1 for cluster %2, and would create another for %3. Clusters can share only a VPC that has an id.</source>
        <translation>CAPA 为集群 %2 创建 VPC %1，并会为 %3 再创建一个。集群只能共用具有 ID 的 VPC。</translation>
    </message>
    <message>
        <source>The zone of a subnet or a machine group is not one of its region&apos;s.</source>
        <translation>子网或计算机组的可用区不属于其所在的区域。</translation>
    </message>
    <message>
        <source>A cluster&apos;s subnet in a local or a Wavelength zone does not name its parent zone.</source>
        <translation>集群中位于本地区域或 Wavelength 区域的子网未指定其父可用区。</translation>
    </message>
    <message>
        <source>A VPC that CAPA creates has no public subnet. A warning for an internet-facing API server in an existing VPC without one.</source>
        <translation>CAPA 创建的 VPC 没有公有子网。如果面向互联网的 API 服务器位于没有公有子网的现有 VPC 中，则为警告。</translation>
    </message>
    <message>
        <source>A private subnet that CAPA creates has no public subnet in its zone for the NAT gateway.</source>
        <translation>CAPA 创建的私有子网所在的可用区中，没有可放置 NAT 网关的公有子网。</translation>
    </message>
    <message>
        <source>The name of a subnet that CAPA creates starts with “subnet-”, as an id does.</source>
        <translation>CAPA 创建的子网的名称像 ID 一样以“subnet-”开头。</translation>
    </message>
    <message>
        <source>A cluster in an existing VPC lists no subnet. A warning for a new subnet in an existing VPC, or an existing subnet in a new one.</source>
        <translation>位于现有 VPC 的集群未列出任何子网。对于现有 VPC 中的新子网或新 VPC 中的现有子网，则为警告。</translation>
    </message>
    <message>
        <source>Two clusters name one VPC that CAPA is to create.</source>
        <translation>两个集群指定了同一个将由 CAPA 创建的 VPC。</translation>
    </message>
    <message>
        <source>Security group %1 exists already, so the design cannot show that it lets in what the cluster needs from %2: %3.</source>
        <translation>安全组 %1 已存在，因此设计无法表明它允许集群所需的、来自 %2 的入站流量：%3。</translation>
    </message>
    <message>
        <source>Security group %1 does not let in what the cluster needs from %2: %3.</source>
        <translation>安全组 %1 不允许集群所需的、来自 %2 的入站流量：%3。</translation>
    </message>
    <message>
        <source>Security group %1 does not let out what the cluster needs to %2: %3.</source>
        <translation>安全组 %1 不允许集群所需的、发往 %2 的出站流量：%3。</translation>
    </message>
    <message>
        <source>Leave the default route to CAPA</source>
        <translation>将默认路由交给 CAPA</translation>
    </message>
    <message>
        <source>Route through NAT gateway %1</source>
        <translation>经由 NAT 网关 %1 路由</translation>
    </message>
    <message>
        <source>Add a NAT gateway to %1</source>
        <translation>向 %1 添加 NAT 网关</translation>
    </message>
    <message>
        <source>Machine group %1 can start only if subnet %2 gives its machines public IPs, as it has no NAT gateway.</source>
        <translation>子网 %2 没有 NAT 网关，因此只有它为计算机分配公有 IP 时，计算机组 %1 才能启动。</translation>
    </message>
    <message>
        <source>Machine group %1 cannot reach the internet, where the API server, images and AWS&apos;s APIs are. %2</source>
        <translation>计算机组 %1 无法访问互联网，而 API 服务器、镜像和 AWS API 都在互联网上。%2</translation>
    </message>
    <message>
        <source>Machine group %1 cannot reach the internet, so it needs VPC endpoints for images and AWS&apos;s APIs. %2</source>
        <translation>计算机组 %1 无法访问互联网，因此需要用于镜像和 AWS API 的 VPC 端点。%2</translation>
    </message>
    <message>
        <source>Machine group %1 cannot reach the API server: security group %2 does not admit the public addresses of VPC %3.</source>
        <translation>计算机组 %1 无法访问 API 服务器：安全组 %2 未放行 VPC %3 的公有地址。</translation>
    </message>
    <message>
        <source>Machine group %1 reaches the API server only if the ranges in security group %2 hold the public addresses of VPC %3.</source>
        <translation>只有安全组 %2 中的范围包含 VPC %3 的公有地址时，计算机组 %1 才能访问 API 服务器。</translation>
    </message>
    <message>
        <source>Machine group %1 in VPC %2 has no path to the control plane and the nodes in VPC %3.</source>
        <translation>VPC %2 中的计算机组 %1 没有通往 VPC %3 中控制平面和节点的路径。</translation>
    </message>
    <message>
        <source>Machine group %1 in VPC %2 has no path to the cluster&apos;s nodes in VPC %3.</source>
        <translation>VPC %2 中的计算机组 %1 没有通往 VPC %3 中集群节点的路径。</translation>
    </message>
    <message>
        <source>%1 Their addresses overlap, so they cannot be peered.</source>
        <translation>%1二者的地址重叠，因此无法建立对等连接。</translation>
    </message>
    <message>
        <source>They are not peered, and no route leads from one to the other.</source>
        <translation>二者之间没有对等连接，也没有路由相通。</translation>
    </message>
    <message>
        <source>The design cannot prove the path between machine group %1 in VPC %2 and VPC %3. %4</source>
        <translation>设计无法证实 VPC %2 中的计算机组 %1 与 VPC %3 之间的路径。%4</translation>
    </message>
    <message>
        <source>It does not show the addresses of all their subnets.</source>
        <translation>设计未表明二者所有子网的地址。</translation>
    </message>
    <message>
        <source>The machines of cluster %1 cannot reach each other. %2</source>
        <translation>集群 %1 的计算机无法相互访问。%2</translation>
    </message>
    <message>
        <source>The VPC of machine group %1 is not drawn, so its path to the control plane is not checked. In another VPC it needs a peering or a transit gateway, routes on both sides, rules for TCP 6443, 10250 and the CNI, and its own way to the internet.</source>
        <translation>计算机组 %1 的 VPC 未绘制，因此未检查它通往控制平面的路径。若位于其他 VPC，它需要对等连接或中转网关、两侧的路由、针对 TCP 6443、10250 和 CNI 的规则，以及自己的互联网出口。</translation>
    </message>
    <message>
        <source>The machines of a cluster have no peering between their VPCs, or no route to each other. A note if the design cannot tell.</source>
        <translation>集群的计算机所在的 VPC 之间没有对等连接，或彼此之间没有路由。如果无法根据设计判断，则为提示。</translation>
    </message>
    <message>
        <source>Security groups do not allow what a cluster&apos;s machines need of each other: the API, etcd, the kubelet or the CNI&apos;s protocols.</source>
        <translation>安全组不允许集群的计算机之间所需的流量：API、etcd、kubelet 或 CNI 的协议。</translation>
    </message>
    <message>
        <source>Machines cannot reach the internet, for images, AWS&apos;s APIs and an internet-facing API server.</source>
        <translation>计算机无法访问互联网，因而无法访问镜像、AWS API 和面向互联网的 API 服务器。</translation>
    </message>
    <message>
        <source>An internet-facing load balancer does not admit the public addresses that a cluster&apos;s own machines leave with.</source>
        <translation>面向互联网的负载均衡器未放行集群自己的计算机出站时使用的公有地址。</translation>
    </message>
    <message>
        <source>An IPAM pool needs an id or a name.</source>
        <translation>IPAM 池需要 ID 或名称。</translation>
    </message>
    <message>
        <source>CAPA takes a cidrBlock or an ipamPool, not both.</source>
        <translation>CAPA 只接受 cidrBlock 或 ipamPool 之一，不能同时指定。</translation>
    </message>
    <message>
        <source>“%1” is not the id of a public IPv4 pool, which starts with “ipv4pool-ec2-”.</source>
        <translation>“%1”不是公有 IPv4 池的 ID，此类 ID 以“ipv4pool-ec2-”开头。</translation>
    </message>
    <message>
        <source>A publicIpv4Pool needs a publicIpv4PoolFallbackOrder.</source>
        <translation>指定 publicIpv4Pool 时，还需要 publicIpv4PoolFallbackOrder。</translation>
    </message>
    <message>
        <source>A publicIpv4PoolFallbackOrder needs a publicIpv4Pool.</source>
        <translation>指定 publicIpv4PoolFallbackOrder 时，还需要 publicIpv4Pool。</translation>
    </message>
    <message>
        <source>Bastion %1 is to have no inbound rules, and has allowed ranges. CAPA refuses the two together.</source>
        <translation>堡垒主机 %1 设为无入站规则，却又有允许的范围。CAPA 会拒绝同时指定这两项。</translation>
    </message>
    <message>
        <source>Allow the ranges</source>
        <translation>允许这些范围</translation>
    </message>
    <message>
        <source>Remove the ranges</source>
        <translation>移除这些范围</translation>
    </message>
    <message>
        <source>CAPA takes disableIngressRules or allowedCIDRBlocks, not both.</source>
        <translation>CAPA 只接受 disableIngressRules 或 allowedCIDRBlocks 之一，不能同时指定。</translation>
    </message>
    <message>
        <source>CAPA refuses the load balancer name “%1”. Use at most 32 letters, digits and “-”, with no “-” at either end.</source>
        <translation>CAPA 会拒绝负载均衡器名称“%1”。请使用最多 32 个字母、数字和“-”，且首尾不能是“-”。</translation>
    </message>
    <message>
        <source>The load balancer of cluster %1 is disabled, so CAPA refuses “%2”.</source>
        <translation>集群 %1 的负载均衡器已禁用，因此 CAPA 会拒绝“%2”。</translation>
    </message>
    <message>
        <source>A secondary load balancer needs a name of its own.</source>
        <translation>辅助负载均衡器需要有自己的名称。</translation>
    </message>
    <message>
        <source>A secondary load balancer must be of the type nlb.</source>
        <translation>辅助负载均衡器的类型必须是 nlb。</translation>
    </message>
    <message>
        <source>Both load balancers are %1. A secondary one must have the other scheme.</source>
        <translation>两个负载均衡器都是 %1。辅助负载均衡器必须使用另一种模式。</translation>
    </message>
    <message>
        <source>A classic load balancer has no target groups, so CAPA refuses “targetGroupIPType”.</source>
        <translation>经典负载均衡器没有目标组，因此 CAPA 会拒绝“targetGroupIPType”。</translation>
    </message>
    <message>
        <source>IPv6 targets need a VPC with IPv6.</source>
        <translation>IPv6 目标需要启用了 IPv6 的 VPC。</translation>
    </message>
    <message>
        <source>Cluster %1 has a classic load balancer, which CAPA warns of, and means to drop.</source>
        <translation>集群 %1 使用经典负载均衡器，CAPA 会对此发出警告，并计划停止支持。</translation>
    </message>
    <message>
        <source>Use a network load balancer</source>
        <translation>使用网络负载均衡器</translation>
    </message>
    <message>
        <source>An additional security group takes an id or filters, not both.</source>
        <translation>附加安全组只接受 ID 或筛选条件之一，不能同时指定。</translation>
    </message>
    <message>
        <source>The API server port of %1 is %2, and must be from %3 to %4.</source>
        <translation>%1 的 API 服务器端口为 %2，但必须介于 %3 到 %4 之间。</translation>
    </message>
    <message>
        <source>CAPA needs at least one zone for the default subnets.</source>
        <translation>CAPA 至少需要一个可用区来创建默认子网。</translation>
    </message>
    <message>
        <source>%1 cannot have %2 machines.</source>
        <translation>%1 不能有 %2 台计算机。</translation>
    </message>
    <message>
        <source>The API server&apos;s port, the number of zones or a number of machines is out of range.</source>
        <translation>API 服务器的端口、可用区数或计算机数超出范围。</translation>
    </message>
    <message>
        <source>An IPAM pool has neither an id nor a name, or stands beside a cidrBlock.</source>
        <translation>IPAM 池既没有 ID 也没有名称，或与 cidrBlock 同时指定。</translation>
    </message>
    <message>
        <source>A public IPv4 pool has no valid id, or it or its fallback order is given without the other.</source>
        <translation>公有 IPv4 池没有有效的 ID，或该池与其回退顺序只指定了一项。</translation>
    </message>
    <message>
        <source>A bastion host without inbound rules has allowed ranges.</source>
        <translation>无入站规则的堡垒主机设置了允许的范围。</translation>
    </message>
    <message>
        <source>The API server has a classic load balancer, as it does by default.</source>
        <translation>API 服务器使用经典负载均衡器（默认即是如此）。</translation>
    </message>
    <message>
        <source>An additional security group has both an id and filters.</source>
        <translation>附加安全组同时指定了 ID 和筛选条件。</translation>
    </message>
    <message>
        <source>Make it a list</source>
        <translation>改为列表</translation>
    </message>
    <message>
        <source>CAPA needs a description, a protocol and both ports in every rule, and %1 lacks: %2.</source>
        <translation>CAPA 要求每条规则都有说明、协议和起止端口，而 %1 缺少：%2。</translation>
    </message>
    <message>
        <source>Fill in what is missing</source>
        <translation>补全缺少的内容</translation>
    </message>
    <message>
        <source>An AWSCluster, an AWSManagedControlPlane, an AWSMachine or a template of one has a field that CAPA does not. A warning at the top of the spec, if it resembles none.</source>
        <translation>AWSCluster、AWSManagedControlPlane、AWSMachine 或其模板含有 CAPA 没有的字段。如果该字段位于 spec 顶层且不与任何已知字段相似，则为警告。</translation>
    </message>
    <message>
        <source>A value in such an object has the wrong type, as a protocol number without quotes has.</source>
        <translation>此类对象中的值类型有误，例如未加引号的协议号。</translation>
    </message>
    <message>
        <source>A value in such an object that Netloom does not draw is not a choice, in bounds or a range where it must be.</source>
        <translation>此类对象中 Netloom 不绘制的某个值不符合要求：不是可选值之一、超出界限或不是地址范围。</translation>
    </message>
    <message>
        <source>A rule in such an object lacks its description or one of its ports.</source>
        <translation>此类对象中的规则缺少说明或某个端口。</translation>
    </message>
    <message>
        <source>A field that the cloud needs is empty, a bastion lacks its subnet or public IP, or a grant has not exactly one scope. A warning for a manifest that leaves its region to the resource group.</source>
        <translation>云所需的字段为空、堡垒主机缺少子网或公共 IP，或角色分配的作用域不是恰好一个。对于将区域交由资源组决定的清单，则为警告。</translation>
    </message>
    <message>
        <source>The pod or service range overlaps the other, the vnet or VPC, a peer or a range in use elsewhere.</source>
        <translation>Pod 范围与服务范围相互重叠，或与虚拟网络、VPC、对等网络或别处占用的范围重叠。</translation>
    </message>
    <message>
        <source>A vnet, VPC, security group, route table, cluster, pool, machine or region holds more than the cloud&apos;s usual limit.</source>
        <translation>虚拟网络、VPC、安全组、路由表、群集、节点池、计算机或区域所含的内容超过了云的常规上限。</translation>
    </message>
    <message>
        <source>Another %1 beside this one is already called “%2”.</source>
        <translation>同级的另一个 %1 已命名为“%2”。</translation>
    </message>
    <message>
        <source>A name has the wrong length or characters. An error for vnets, subnets, peerings and clusters, and a warning for Azure&apos;s other kinds.</source>
        <translation>名称的长度或字符有误。对于虚拟网络、子网、对等互连和群集为错误，对于 Azure 的其他类型为警告。</translation>
    </message>
    <message>
        <source>The address space of a vnet or a VPC meets a range that is in use elsewhere.</source>
        <translation>虚拟网络或 VPC 的地址空间与别处占用的范围重叠。</translation>
    </message>
    <message>
        <source>The address spaces of two peered vnets or VPCs overlap.</source>
        <translation>两个对等互连的虚拟网络或 VPC 的地址空间重叠。</translation>
    </message>
    <message>
        <source>A network is peered with itself, or twice with the same one. A warning in Azure.</source>
        <translation>网络与自身对等互连，或与同一网络对等互连两次。在 Azure 中为警告。</translation>
    </message>
    <message>
        <source>A vnet, subnet, pod, service or external range, or any range in AWS, is not an address and a length, or a subnet has no range.</source>
        <translation>虚拟网络、子网、Pod、服务或外部范围，或 AWS 中的任何范围，不是地址加长度的形式，或子网没有范围。</translation>
    </message>
    <message>
        <source>A range has bits set after its length, as in 10.0.2.0/22. A warning for routes, clusters and external ranges, and in AWS.</source>
        <translation>范围在其长度之后仍有非零位，如 10.0.2.0/22。对于路由、群集和外部范围，以及在 AWS 中，则为警告。</translation>
    </message>
    <message>
        <source>“%1” names “%2”, but the design has no such %3, and an id would start with “%4”.</source>
        <translation>“%1”指定了“%2”，但设计中没有这个 %3，而 ID 应以“%4”开头。</translation>
    </message>
    <message>
        <source>A security group, route table, NAT gateway, bastion, private endpoint or cluster is not in its vnet&apos;s region, or a public IP or prefix is not in its user&apos;s. In AWS, a cluster or its machines are in a VPC of another region.</source>
        <translation>安全组、路由表、NAT 网关、堡垒主机、专用终结点或群集不在其虚拟网络所在的区域，或公共 IP 或前缀不在其使用者所在的区域。在 AWS 中，指集群或其计算机位于其他区域的 VPC 中。</translation>
    </message>
    <message>
        <source>%1 %2 adds %3 by default.</source>
        <translation>%1%2 默认会添加 %3。</translation>
    </message>
    <message>
        <source>%1 %2 adds that value by default.</source>
        <translation>%1%2 默认会添加该值。</translation>
    </message>
    <message>
        <source>Two routes of one table have the same destination. A warning in Azure.</source>
        <translation>同一路由表中的两条路由目标相同。在 Azure 中为警告。</translation>
    </message>
    <message>
        <source>CAPA&apos;s admission</source>
        <translation>CAPA 准入检查</translation>
    </message>
    <message>
        <source>VPCs and their subnets</source>
        <translation>VPC 及其子网</translation>
    </message>
    <message>
        <source>Routes and security groups in AWS</source>
        <translation>AWS 中的路由和安全组</translation>
    </message>
    <message>
        <source>Machines in AWS</source>
        <translation>AWS 中的计算机</translation>
    </message>
    <message>
        <source>AWS cluster traffic</source>
        <translation>AWS 集群流量</translation>
    </message>
    <message>
        <source>“%1” is %2, and must be from %3 to %4.</source>
        <translation>“%1”为 %2，但必须介于 %3 到 %4 之间。</translation>
    </message>
    <message>
        <source>Two subnets of one vnet or VPC share an address.</source>
        <translation>同一虚拟网络或 VPC 的两个子网地址重叠。</translation>
    </message>
    <message>
        <source>An IPv4 subnet is smaller than a /29 or larger than a /2, or an IPv6 subnet is not a /64. In AWS, a subnet is not from /16 to /28, or has two ranges of one family.</source>
        <translation>IPv4 子网小于 /29 或大于 /2，或 IPv6 子网不是 /64。在 AWS 中，指子网不在 /16 到 /28 之间，或同一地址族有两个范围。</translation>
    </message>
    <message>
        <source>Route %1 of table %2 sends it to peering %3.</source>
        <translation>路由表 %2 的路由 %1 将流量发往对等连接 %3。</translation>
    </message>
    <message>
        <source>Route %1 of table %2 sends it to NAT gateway %3.</source>
        <translation>路由表 %2 的路由 %1 将流量发往 NAT 网关 %3。</translation>
    </message>
    <message>
        <source>Route %1 of table %2 sends it to internet gateway %3.</source>
        <translation>路由表 %2 的路由 %1 将流量发往互联网网关 %3。</translation>
    </message>
    <message>
        <source>Route %1 of table %2 sends it to %3, beyond which the design shows nothing.</source>
        <translation>路由表 %2 的路由 %1 将流量发往 %3，设计未表明此后的路径。</translation>
    </message>
    <message>
        <source>Subnet %1 has no route to it.</source>
        <translation>子网 %1 没有通往该目的地的路由。</translation>
    </message>
    <message>
        <source>The local route for %1 keeps it in %2.</source>
        <translation>%1 的本地路由将流量留在 %2 内。</translation>
    </message>
    <message>
        <source>That gateway is in another VPC, and serves only its own.</source>
        <translation>该网关位于另一个 VPC，且只为其所属的 VPC 服务。</translation>
    </message>
    <message>
        <source>Subnet %1 is in VPC %2, whose addresses overlap those of %3.</source>
        <translation>子网 %1 位于 VPC %2，而该 VPC 的地址与 %3 的地址重叠。</translation>
    </message>
    <message>
        <source>The design does not show the other side of peering %1.</source>
        <translation>设计未表明对等连接 %1 的另一侧。</translation>
    </message>
    <message>
        <source>Peering %1 does not join %2 to anything.</source>
        <translation>对等连接 %1 未将 %2 连接到任何 VPC。</translation>
    </message>
    <message>
        <source>AWS refuses peering %1, as the addresses of %2 and %3 overlap.</source>
        <translation>%2 与 %3 的地址重叠，因此 AWS 会拒绝对等连接 %1。</translation>
    </message>
    <message>
        <source>Subnet %1 is in VPC %2, and peering is not transitive.</source>
        <translation>子网 %1 位于 VPC %2，而对等连接不可传递。</translation>
    </message>
    <message>
        <source>It ends there, as a VPC cannot use the gateways of its peer.</source>
        <translation>流量到此为止，因为 VPC 不能使用对端 VPC 的网关。</translation>
    </message>
    <message>
        <source>A NAT gateway drops the reply to a connection that it has not seen.</source>
        <translation>NAT 网关会丢弃未经过它的连接的回复。</translation>
    </message>
    <message>
        <source>A NAT gateway reaches only IPv4 addresses.</source>
        <translation>NAT 网关只能访问 IPv4 地址。</translation>
    </message>
    <message>
        <source>The design does not show in which subnet of the VPC that stands.</source>
        <translation>设计未表明该网关位于 VPC 的哪个子网。</translation>
    </message>
    <message>
        <source>NAT gateway %1 passes it on by the routes of subnet %2 with a private address of its own, which is not followed.</source>
        <translation>NAT 网关 %1 使用自己的私有地址，按子网 %2 的路由转发流量，此后的路径不再跟踪。</translation>
    </message>
    <message>
        <source>NAT gateway %1 stands in subnet %2, which has no route to an internet gateway.</source>
        <translation>NAT 网关 %1 位于子网 %2，而该子网没有通往互联网网关的路由。</translation>
    </message>
    <message>
        <source>A NAT gateway carries only TCP, UDP and ICMP.</source>
        <translation>NAT 网关只传输 TCP、UDP 和 ICMP 流量。</translation>
    </message>
    <message>
        <source>It leaves with the public address of NAT gateway %1 in subnet %2.</source>
        <translation>流量使用子网 %2 中 NAT 网关 %1 的公有地址出站。</translation>
    </message>
    <message>
        <source>It leaves with the public address of %1.</source>
        <translation>流量使用 %1 的公有地址出站。</translation>
    </message>
    <message>
        <source>An internet gateway serves only what has a public IP, and %1 has none.</source>
        <translation>互联网网关只为具有公有 IP 的资源服务，而 %1 没有公有 IP。</translation>
    </message>
    <message>
        <source>An internet gateway serves only what has a public IP, and the design does not show one for %1.</source>
        <translation>互联网网关只为具有公有 IP 的资源服务，而设计未表明 %1 有公有 IP。</translation>
    </message>
    <message>
        <source>Peering %1 joins the two VPCs, but each side needs a route to it.</source>
        <translation>对等连接 %1 连接了这两个 VPC，但两侧都需要指向它的路由。</translation>
    </message>
    <message>
        <source>%1 is not peered with %2, and peering is not transitive.</source>
        <translation>%1 与 %2 之间没有对等连接，且对等连接不可传递。</translation>
    </message>
    <message>
        <source>An egress-only gateway carries only IPv6.</source>
        <translation>仅出口网关只传输 IPv6 流量。</translation>
    </message>
    <message>
        <source>Security group %1 has no outbound rule, so it lets everything out.</source>
        <translation>安全组 %1 没有出站规则，因此允许所有出站流量。</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 allows only one type of ICMP.</source>
        <translation>安全组 %2 的规则 %1 只允许一种 ICMP 类型。</translation>
    </message>
    <message>
        <source>The design does not show whether rule %1 of security group %2 covers %3.</source>
        <translation>设计未表明安全组 %2 的规则 %1 是否涵盖 %3。</translation>
    </message>
    <message>
        <source>Security groups are on machines, so subnet %1 has none. It is assumed that the receiver&apos;s let it in.</source>
        <translation>安全组关联在计算机上，因此子网 %1 没有安全组。此处假定接收方的安全组允许该流量进入。</translation>
    </message>
    <message>
        <source>Security groups are on machines, so subnet %1 has none. It is assumed that the sender&apos;s let it out, and that no rule names them.</source>
        <translation>安全组关联在计算机上，因此子网 %1 没有安全组。此处假定发送方的安全组允许该流量发出，且没有规则指定这些安全组。</translation>
    </message>
    <message>
        <source>Security group %1 is in another VPC, so %2 cannot be launched until a group of its own VPC takes its place.</source>
        <translation>安全组 %1 位于另一个 VPC，因此在换成 %2 所在 VPC 的安全组之前，无法启动它。</translation>
    </message>
    <message>
        <source>The design does not show all the security groups of %1.</source>
        <translation>设计未表明 %1 的全部安全组。</translation>
    </message>
    <message>
        <source>No rule lets it into %1, whose security groups are: %2.</source>
        <translation>没有规则允许该流量进入 %1，其安全组为：%2。</translation>
    </message>
    <message>
        <source>No rule lets it out of %1, whose security groups are: %2.</source>
        <translation>没有规则允许该流量离开 %1，其安全组为：%2。</translation>
    </message>
    <message>
        <source>AWS&apos;s own services answer at such addresses, whatever routes and security groups say.</source>
        <translation>此类地址由 AWS 自己的服务应答，不受路由和安全组影响。</translation>
    </message>
    <message>
        <source>%1 has no public IP to be reached at.</source>
        <translation>%1 没有可供访问的公有 IP。</translation>
    </message>
    <message>
        <source>Subnet %1 has no route to an internet gateway, so nothing gets in from the internet.</source>
        <translation>子网 %1 没有通往互联网网关的路由，因此来自互联网的流量无法进入。</translation>
    </message>
    <message>
        <source>Egress-only gateway %1 lets no connection in.</source>
        <translation>仅出口网关 %1 不允许任何入站连接。</translation>
    </message>
    <message>
        <source>It comes in through internet gateway %1, to the public address of %2.</source>
        <translation>流量经由互联网网关 %1 进入，到达 %2 的公有地址。</translation>
    </message>
    <message>
        <source>Internet gateway %1 lets it in only to a public IP, and the design does not show one for %2.</source>
        <translation>互联网网关 %1 只允许发往公有 IP 的流量进入，而设计未表明 %2 有公有 IP。</translation>
    </message>
    <message>
        <source>It arrives at the load balancer of cluster %1.</source>
        <translation>流量到达集群 %1 的负载均衡器。</translation>
    </message>
    <message>
        <source>But route %1 may win, as its destination is not known.</source>
        <translation>但路由 %1 的目的地未知，因此它可能优先生效。</translation>
    </message>
    <message>
        <source>EKS runs the API server of cluster %1, outside the design.</source>
        <translation>集群 %1 的 API 服务器由 EKS 运行，不在设计之内。</translation>
    </message>
    <message>
        <source>The load balancer of cluster %1 is disabled, and the design does not show what takes its place.</source>
        <translation>集群 %1 的负载均衡器已禁用，而设计未表明由什么代替它。</translation>
    </message>
    <message>
        <source>The scheme, type or port of the load balancer of cluster %1 is not known.</source>
        <translation>集群 %1 的负载均衡器的模式、类型或端口未知。</translation>
    </message>
    <message>
        <source>It depends on the public address that AWS picks for %1, which the design does not show.</source>
        <translation>这取决于 AWS 为 %1 选择的公有地址，而设计未表明该地址。</translation>
    </message>
    <message>
        <source>One end is in Azure and the other in AWS, and the design does not show what joins the two.</source>
        <translation>一端位于 Azure，另一端位于 AWS，而设计未表明二者如何连接。</translation>
    </message>
    <message>
        <source>Drag a virtual network or a VPC here to begin</source>
        <translation>将虚拟网络或 VPC 拖到此处即可开始</translation>
    </message>
    <message>
        <source>Choose Azure or AWS above the palette. The network gets a free address range. Then drop subnets in it, and a route table, a bastion or a cluster on those.</source>
        <translation>在组件面板上方选择 Azure 或 AWS。网络会获得一个可用的地址范围。然后向其中放入子网，再向子网放入路由表、堡垒主机或群集。</translation>
    </message>
    <message>
        <source>Or open the ASO, CAPZ or CAPA manifests that you already have.</source>
        <translation>也可以打开已有的 ASO、CAPZ 或 CAPA 清单。</translation>
    </message>
    <message>
        <source>Designs and manifests (*.yaml *.yml *.json *.netloom)</source>
        <translation>设计和清单 (*.yaml *.yml *.json *.netloom)</translation>
    </message>
    <message>
        <source>These files hold no network or cluster for Azure or AWS, so there is nothing to draw. Their objects are kept as they are.</source>
        <translation>这些文件不含 Azure 或 AWS 的网络或群集，因此没有可绘制的内容。其中的对象将保持原样。</translation>
    </message>
    <message>
        <source>%1’s default. Give a value to write your own.</source>
        <translation>%1 的默认值。输入值即可改为自定义值。</translation>
    </message>
    <message>
        <source>Security group overrides</source>
        <translation>替代安全组</translation>
    </message>
    <message>
        <source>Default subnets</source>
        <translation>默认子网</translation>
    </message>
    <message>
        <source>Besides the roles’ groups</source>
        <translation>角色安全组之外</translation>
    </message>
    <message>
        <source>%1 may gain %2 to %3.</source>
        <translation>%1 可能获得到 %3 的 %2。</translation>
    </message>
    <message>
        <source>%1 may lose %2 to %3.</source>
        <translation>%1 可能失去到 %3 的 %2。</translation>
    </message>
    <message>
        <source>%1 can now send %2 to %3, which was unknown.</source>
        <translation>%1 现在可以向 %3 发送 %2，此前为未知。</translation>
    </message>
    <message>
        <source>%1 loses %2 to %3, if it passed before.</source>
        <translation>%1 将失去到 %3 的 %2（如果此前可以通过）。</translation>
    </message>
    <message>
        <source>%1 lose %2 to %3, if it passed before.</source>
        <translation>%1 将失去到 %3 的 %2（如果此前可以通过）。</translation>
    </message>
    <message>
        <source>%1 loses %2 to %3.</source>
        <extracomment>%1 and %3 are subnets or the internet, and %2 is traffic such as &quot;TCP 443&quot;.</extracomment>
        <translation>%1 将失去到 %3 的 %2。</translation>
    </message>
    <message>
        <source>%1 lose %2 to %3.</source>
        <translation>%1 将失去到 %3 的 %2。</translation>
    </message>
    <message>
        <source>%1 gains %2 to %3.</source>
        <translation>%1 将获得到 %3 的 %2。</translation>
    </message>
    <message>
        <source>%1 gain %2 to %3.</source>
        <translation>%1 将获得到 %3 的 %2。</translation>
    </message>
    <message>
        <source>%1 may gain %2 to each other.</source>
        <translation>%1 可能获得彼此之间的 %2。</translation>
    </message>
    <message>
        <source>%1 may lose %2 to each other.</source>
        <translation>%1 可能失去彼此之间的 %2。</translation>
    </message>
    <message>
        <source>%1 lose %2 to each other, if it passed before.</source>
        <translation>%1 将失去彼此之间的 %2（如果此前可以通过）。</translation>
    </message>
    <message>
        <source>%1 can now send %2 to each other, which was unknown.</source>
        <translation>%1 现在可以互相发送 %2，此前为未知。</translation>
    </message>
    <message>
        <source>%1 lose %2 to each other.</source>
        <extracomment>%1 is several subnets, and %2 is traffic such as &quot;TCP 443&quot;.</extracomment>
        <translation>%1 将失去彼此之间的 %2。</translation>
    </message>
    <message>
        <source>%1 gain %2 to each other.</source>
        <translation>%1 将获得彼此之间的 %2。</translation>
    </message>
    <message>
        <source>Unknown, now one-sided</source>
        <translation>未知，现为单向</translation>
    </message>
    <message>
        <source>An appliance now sees only one direction of some flows.</source>
        <translation>虚拟设备现在只能看到部分流量的一个方向。</translation>
    </message>
    <message>
        <source>This leaves out what each sends to itself.</source>
        <translation>其中不含各自发给自身的流量。</translation>
    </message>
    <message>
        <source>The design has more than %1 resources. Split it into several.</source>
        <translation>该设计的资源超过 %1 个。请将其拆分为多个设计。</translation>
    </message>
    <message>
        <source>This resource has more than %1 keys. Check their indentation.</source>
        <translation>此资源的键超过 %1 个。请检查其缩进。</translation>
    </message>
    <message>
        <source>The manifests hold more than %1 objects. Open fewer at once.</source>
        <translation>这些清单包含的对象超过 %1 个。请减少一次打开的数量。</translation>
    </message>
    <message>
        <source>With this file, the manifests hold more than %1 values. Open fewer at once.</source>
        <translation>加上此文件后，清单包含的值超过 %1 个。请减少一次打开的数量。</translation>
    </message>
    <message>
        <source>The sheet has more than %1 lines. Split it into several.</source>
        <translation>该表格超过 %1 行。请将其拆分为多个表格。</translation>
    </message>
    <message>
        <source>This row has more than %1 columns.</source>
        <translation>此行超过 %1 列。</translation>
    </message>
    <message>
        <source>The folder holds more than %1 YAML and JSON files. Open a part of it.</source>
        <translation>该文件夹包含的 YAML 和 JSON 文件超过 %1 个。请只打开其中一部分。</translation>
    </message>
    <message>
        <source>With this one, the files are larger than %1 MB. Open fewer at once.</source>
        <translation>加上此文件后，文件总大小超过 %1 MB。请减少一次打开的数量。</translation>
    </message>
    <message>
        <source>%1 “%2” in “%3”</source>
        <extracomment>%1 is a kind of resource, %2 its name, and %3 the name of what holds it.</extracomment>
        <translation>“%3”中的 %1“%2”</translation>
    </message>
    <message>
        <source>The placeholders in “%1” stand for more than %2 characters.</source>
        <translation>“%1”中的占位符展开后超过 %2 个字符。</translation>
    </message>
    <message>
        <source>A file of variables may hold up to %1 MB, with its placeholders filled in.</source>
        <translation>变量文件在填入占位符后最多可为 %1 MB。</translation>
    </message>
    <message>
        <source>%1 is too small for CAPA&apos;s default subnets: one would be %2, and AWS needs at least a /28.</source>
        <translation>%1 太小，无法容纳 CAPA 的默认子网：其中一个将是 %2，而 AWS 至少需要 /28。</translation>
    </message>
    <message>
        <source>CAPA refuses “%1” for pods. It takes a block from /16 to /28 in 100.64.0.0/10 or 198.19.0.0/16.</source>
        <translation>CAPA 会拒绝将“%1”用于 Pod。它只接受 100.64.0.0/10 或 198.19.0.0/16 中 /16 到 /28 的地址块。</translation>
    </message>
    <message>
        <source>A VPC&apos;s block is not from /16 to /28, is reserved, overlaps another of its blocks, or is from another private range than they are. Or it is too small for CAPA&apos;s default subnets.</source>
        <translation>VPC 的地址块不在 /16 到 /28 之间、属于保留地址、与其另一个地址块重叠，或与其他地址块来自不同的私有范围；或者太小，无法容纳 CAPA 的默认子网。</translation>
    </message>
    <message>
        <source>The secondaryCidrBlock of an EKS cluster is not one that CAPA takes for pods.</source>
        <translation>EKS 集群的 secondaryCidrBlock 不是 CAPA 接受用于 Pod 的地址块。</translation>
    </message>
    <message>
        <source>Security group %1 also serves %2 in the cluster&apos;s VPC, and the machines of %3 are in another. A group serves only in its own VPC.</source>
        <translation>安全组 %1 还用于集群 VPC 中的 %2，而 %3 的机器位于另一个 VPC。安全组只能在其所属的 VPC 中使用。</translation>
    </message>
    <message>
        <source>Subnet %1 is tagged as secondary, so CAPA launches no machine of %2 there.</source>
        <translation>子网 %1 带有辅助子网标签，因此 CAPA 不会在其中启动 %2 的机器。</translation>
    </message>
    <message>
        <source>Subnet %1 does not pass the filters of %2. CAPA asks for both, and so finds no subnet.</source>
        <translation>子网 %1 不满足 %2 的筛选条件。CAPA 要求同时满足二者，因此找不到子网。</translation>
    </message>
    <message>
        <source>Remove the filters</source>
        <translation>移除筛选条件</translation>
    </message>
    <message>
        <source>“%1” is the subnet&apos;s name in the cluster. CAPA asks EC2 for that id, and finds none.</source>
        <translation>“%1”是该子网在集群中的名称。CAPA 会向 EC2 查询此 ID，但找不到。</translation>
    </message>
    <message>
        <source>Name it as EC2 does</source>
        <translation>按 EC2 的方式命名</translation>
    </message>
    <message>
        <source>A machine group&apos;s failure domain or filters exclude its subnet, that is set aside for pods, or the cluster has no subnet for it. A warning if no subnet passes its filters, or its id is a name.</source>
        <translation>机器组的故障域或筛选条件排除了其子网、该子网专供 Pod 使用，或集群没有可供其使用的子网。如果没有子网满足其筛选条件，或子网 ID 是名称，则为警告。</translation>
    </message>
    <message>
        <source>CAPA&apos;s v1beta2 needs an id for each subnet: that of an existing one, or a name for a new one.</source>
        <translation>CAPA 的 v1beta2 要求每个子网都有 ID：现有子网的 ID，或新子网的名称。</translation>
    </message>
    <message>
        <source>Subnet %1 is listed twice, which CAPA&apos;s v1beta2 refuses.</source>
        <translation>子网 %1 被列出两次，CAPA 的 v1beta2 会拒绝。</translation>
    </message>
    <message>
        <source>A subnet in such an object has no id, or is listed twice. A warning before v1beta2.</source>
        <translation>此类对象中的子网没有 ID，或被列出两次。在 v1beta2 之前为警告。</translation>
    </message>
    <message>
        <source>A load balancer has a bad name, settings though it is disabled, or a target IP type that it cannot have. A secondary one lacks a name, the type nlb or the other scheme, or mixes sources in a rule.</source>
        <translation>负载均衡器的名称无效、已禁用却仍有设置，或使用了不允许的目标 IP 类型。辅助负载均衡器缺少名称、nlb 类型或另一种方案，或在一条规则中混用来源。</translation>
    </message>
    <message>
        <source>Route %1 drops the replies to traffic that cluster %2 needs: %3.</source>
        <translation>路由 %1 会丢弃群集 %2 所需流量的回复：%3。</translation>
    </message>
    <message>
        <source>The nodes of cluster %1 have no way out: they cannot reach their firewall at %2, as %3 is peered with %4 but not the other way.</source>
        <translation>群集 %1 的节点没有出口：%3 已与 %4 对等互连，但缺少反方向，因此节点无法访问位于 %2 的防火墙。</translation>
    </message>
    <message>
        <source>The nodes of cluster %1 have no way out: their firewall at %2 is in no subnet of %3 or of a network peered with it.</source>
        <translation>群集 %1 的节点没有出口：位于 %2 的防火墙不在 %3 或其对等网络的任何子网中。</translation>
    </message>
    <message>
        <source>With userDefinedRouting, 0.0.0.0/0 does not lead to a gateway, or to an appliance that the nodes can reach.</source>
        <translation>使用 userDefinedRouting 时，0.0.0.0/0 未通向网关或节点可达的虚拟设备。</translation>
    </message>
    <message>
        <source>%1 Its public address comes from %2.</source>
        <extracomment>%1 is a sentence, and %2 is the names of public IPs.</extracomment>
        <translation>%1其公共地址来自 %2。</translation>
    </message>
    <message>
        <source>Default rule %1 of security group %2 may decide, depending on which addresses Azure counts as %3.</source>
        <translation>安全组 %2 的默认规则 %1 可能起决定作用，具体取决于 Azure 将哪些地址算作 %3。</translation>
    </message>
    <message>
        <source>Security group %1 lets it pass, as none of its rules denies %2 by name.</source>
        <translation>安全组 %1 允许流量通过，因为其规则均未指名拒绝 %2。</translation>
    </message>
    <message>
        <source>It goes to the service range of cluster %1. kube-proxy turns such an address into a pod&apos;s, which the design does not show.</source>
        <translation>流量发往群集 %1 的服务范围。kube-proxy 会将此类地址转换为 Pod 的地址，而设计中未显示该地址。</translation>
    </message>
    <message>
        <source>%1 (to %2)</source>
        <extracomment>%1 is traffic such as &quot;TCP 443&quot;, and %2 is addresses.</extracomment>
        <translation>%1（到 %2）</translation>
    </message>
    <message>
        <source>%1 (from %2)</source>
        <extracomment>%1 is traffic such as &quot;TCP 443&quot;, and the others are addresses.</extracomment>
        <translation>%1（来自 %2）</translation>
    </message>
    <message>
        <source>%1 (from %2 to %3)</source>
        <translation>%1（从 %2 到 %3）</translation>
    </message>
    <message>
        <source>This line has a no-break space, as text copied from a web page often does. Replace it with a plain space.</source>
        <translation>此行含有不换行空格，从网页复制的文本中常有这种字符。请将其替换为普通空格。</translation>
    </message>
    <message>
        <source>Choose a subscription, with --subscription, AZURE_SUBSCRIPTION_ID or “netloom account”.</source>
        <translation>请通过 --subscription、AZURE_SUBSCRIPTION_ID 或“netloom account”选择订阅。</translation>
    </message>
    <message>
        <source>“%1” is not the id of a subscription.</source>
        <translation>“%1”不是订阅的 ID。</translation>
    </message>
    <message>
        <source>%1 Unless the existing VPC has a further block, one of the two is wrong.</source>
        <translation>%1除非该现有 VPC 还有其他地址块，否则两者之一有误。</translation>
    </message>
    <message>
        <source>A subnet&apos;s range is not wholly inside the address space of its vnet or VPC. A warning for an existing subnet of an existing VPC, which may have further blocks, and a note if that subnet is in 100.64.0.0/10.</source>
        <translation>子网的范围未完全位于其虚拟网络或 VPC 的地址空间内。对于现有 VPC（可能还有其他地址块）中的现有子网，则为警告；如果该子网位于 100.64.0.0/10 内，则为提示。</translation>
    </message>
</context>
<context>
    <name>netloom::account::Account</name>
    <message>
        <source>The client secret is empty.</source>
        <translation>客户端密码为空。</translation>
    </message>
    <message>
        <source>The sign-in gave no refresh token, so it would not last.</source>
        <translation>登录未返回刷新令牌，因此无法保持。</translation>
    </message>
    <message>
        <source>You are signed out, but the keychain still has the secret, in the entries named netloom/%1. It said: %2</source>
        <translation>你已注销，但机密仍留在密钥链中名为 netloom/%1 的条目里。密钥链返回：%2</translation>
    </message>
    <message>
        <source>You are not signed in, or have signed in anew elsewhere.</source>
        <translation>你尚未登录，或已在别处重新登录。</translation>
    </message>
    <message>
        <source>“%1” is not the id of a subscription.</source>
        <translation>“%1”不是订阅的 ID。</translation>
    </message>
    <message>
        <source>You are signed in to %1, so your token is not sent to %2. Sign in there first.</source>
        <translation>你登录的是 %1，因此不会将令牌发送到 %2。请先登录该处。</translation>
    </message>
    <message>
        <source>You are not signed in. Run “netloom login”.</source>
        <translation>你尚未登录。请运行“netloom login”。</translation>
    </message>
    <message>
        <source>You have signed out.</source>
        <translation>你已注销。</translation>
    </message>
    <message>
        <source>Cannot read your sign-in from the keychain: %1</source>
        <translation>无法从密钥链读取你的登录信息：%1</translation>
    </message>
</context>
<context>
    <name>netloom::account::Directory</name>
    <message>
        <source>You have no subscription “%1” in this tenant.</source>
        <translation>你在此租户中没有订阅“%1”。</translation>
    </message>
    <message>
        <source>Several subscriptions are called “%1”. Give the id.</source>
        <translation>有多个订阅名为“%1”。请提供 ID。</translation>
    </message>
</context>
<context>
    <name>netloom::account::Prompter</name>
    <message>
        <source>Another sign-in is under way.</source>
        <translation>另一个登录正在进行。</translation>
    </message>
    <message>
        <source>The sign-in was cancelled.</source>
        <translation>登录已取消。</translation>
    </message>
</context>
<context>
    <name>netloom::account::RedirectListener</name>
    <message>
        <source>Cannot listen for the browser: %1</source>
        <translation>无法侦听浏览器的回调：%1</translation>
    </message>
    <message>
        <source>This is not the sign-in that Netloom is waiting for.</source>
        <translation>这不是 Netloom 正在等待的登录。</translation>
    </message>
    <message>
        <source>You can close this page and go back to Netloom.</source>
        <translation>你可以关闭此页面并返回 Netloom。</translation>
    </message>
    <message>
        <source>You are not signed in. Netloom shows why.</source>
        <translation>登录未成功。Netloom 会显示原因。</translation>
    </message>
</context>
<context>
    <name>netloom::account::StoredCredential</name>
    <message>
        <source>No keychain has the secret of the application %1. Sign in again, or set AZURE_TENANT_ID, AZURE_CLIENT_ID and AZURE_CLIENT_SECRET.</source>
        <translation>密钥链中没有应用程序 %1 的密码。请重新登录，或设置 AZURE_TENANT_ID、AZURE_CLIENT_ID 和 AZURE_CLIENT_SECRET。</translation>
    </message>
    <message>
        <source>No keychain has your sign-in.</source>
        <translation>密钥链中没有你的登录信息。</translation>
    </message>
    <message>
        <source>Azure asks for a stronger sign-in, such as one with a second factor.</source>
        <translation>Azure 要求更强的登录方式，例如使用第二重验证。</translation>
    </message>
    <message>
        <source>You need to sign in again. %1</source>
        <translation>你需要重新登录。%1</translation>
    </message>
    <message>
        <source>That was %1, but this work began as %2.</source>
        <translation>刚才登录的是 %1，但此项工作是以 %2 的身份开始的。</translation>
    </message>
</context>
<context>
    <name>netloom::arm::CliCredential</name>
    <message>
        <source>Cannot start the Azure CLI: %1</source>
        <translation>无法启动 Azure CLI：%1</translation>
    </message>
    <message>
        <source>You are not signed in to Azure. Run &quot;netloom login&quot;, or &quot;az login&quot; with the Azure CLI, or set AZURE_TENANT_ID, AZURE_CLIENT_ID and AZURE_CLIENT_SECRET. A rehearsal (--rehearse) needs no account.</source>
        <translation>你尚未登录 Azure。请运行“netloom login”，或使用 Azure CLI 运行“az login”，或设置 AZURE_TENANT_ID、AZURE_CLIENT_ID 和 AZURE_CLIENT_SECRET。演练（--rehearse）无需帐户。</translation>
    </message>
    <message>
        <source>Azure asks for a stronger sign-in, such as one with a second factor. Run this, and then try again:
%1</source>
        <translation>Azure 要求更强的登录方式，例如使用第二重验证。请运行以下命令，然后重试：
%1</translation>
    </message>
    <message>
        <source>The Azure CLI crashed, or gave no token within a minute.</source>
        <translation>Azure CLI 已崩溃，或未在一分钟内返回令牌。</translation>
    </message>
    <message>
        <source>The Azure CLI gave no token. Run &quot;az login&quot; and try again. It said: %1</source>
        <translation>Azure CLI 未返回令牌。请运行“az login”后重试。其输出为：%1</translation>
    </message>
    <message>
        <source>The Azure CLI&apos;s answer holds no token.</source>
        <translation>Azure CLI 的响应中没有令牌。</translation>
    </message>
</context>
<context>
    <name>netloom::arm::Credential</name>
    <message>
        <source>Azure did not accept the new sign-in either. Ask an administrator which policy applies.</source>
        <translation>Azure 也未接受新的登录。请向管理员询问适用的是哪项策略。</translation>
    </message>
    <message>
        <source>Azure asks for a stronger sign-in than an application can give.</source>
        <translation>Azure 要求的登录强度超出了应用程序所能提供的范围。</translation>
    </message>
</context>
<context>
    <name>netloom::deploy::Deployment</name>
    <message>
        <source>There is no plan to apply. Plan first.</source>
        <translation>没有可应用的计划。请先生成计划。</translation>
    </message>
</context>
<context>
    <name>netloom::deploy::Discovery</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
</context>
<context>
    <name>netloom::deploy::Resumption</name>
    <message>
        <source>What an earlier apply began on %1 has failed: %2</source>
        <translation>先前的应用操作对 %1 发起的更改已失败：%2</translation>
    </message>
    <message>
        <source>What an earlier apply began on %1 has still not ended.</source>
        <translation>先前的应用操作对 %1 发起的更改仍未结束。</translation>
    </message>
    <message>
        <source>Waiting for Azure to finish what an earlier apply began on %1.</source>
        <translation>正在等待 Azure 完成先前的应用操作对 %1 发起的更改。</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for Azure to finish what an earlier apply began on %1 and %n more.</source>
        <translation>
            <numerusform>正在等待 Azure 完成先前的应用操作对 %1 及另外 %n 个资源发起的更改。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::deploy::Runner</name>
    <message>
        <source>The apply was cancelled. Azure finishes what it had accepted, and the next plan shows what is left.</source>
        <translation>应用已取消。Azure 会完成已接受的操作，下一个计划将显示剩余的内容。</translation>
    </message>
    <message numerus="yes">
        <source>Of %n step(s), %1 failed and %2 could not start.</source>
        <translation>
            <numerusform>在 %n 个步骤中，%1 个失败，%2 个无法开始。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>It needs %1, which failed.</source>
        <translation>它需要 %1，而后者已失败。</translation>
    </message>
</context>
<context>
    <name>netloom::deploy::Session</name>
    <message>
        <source>The record lists deployment “%1” in subscription %2 at %3, which was not chosen.</source>
        <translation>记录中列有 %3 上订阅 %2 中的部署“%1”，但未选择该部署。</translation>
    </message>
    <message>
        <source>Save the design first. The record of what it creates is kept beside its file.</source>
        <translation>请先保存设计。其所创建资源的记录将保存在设计文件旁。</translation>
    </message>
    <message>
        <source>The deployment needs a name.</source>
        <translation>部署需要名称。</translation>
    </message>
    <message>
        <source>What exists already is left from earlier rehearsals. Delete %1 to start afresh.</source>
        <translation>已存在的资源是先前演练留下的。删除 %1 即可重新开始。</translation>
    </message>
    <message>
        <source>Azure has changed since the plan was made, so nothing was written.</source>
        <translation>生成计划后 Azure 已发生变化，因此未写入任何内容。</translation>
    </message>
    <message>
        <source>This design is being applied already. Wait for that to end, then plan again.</source>
        <translation>此设计正在应用中。请等待其结束，然后重新生成计划。</translation>
    </message>
    <message>
        <source>Cannot create the lock file.</source>
        <translation>无法创建锁文件。</translation>
    </message>
    <message>
        <source>This design has been applied since the plan was made. Plan again.</source>
        <translation>生成计划后此设计已被应用过。请重新生成计划。</translation>
    </message>
    <message>
        <source>The apply was cancelled before anything was written.</source>
        <translation>应用在写入任何内容之前已取消。</translation>
    </message>
    <message>
        <source>Planning was cancelled.</source>
        <translation>已取消生成计划。</translation>
    </message>
</context>
<context>
    <name>netloom::deploy::StepJob</name>
    <message>
        <source>Someone has deleted it since the plan was made. Plan again.</source>
        <translation>生成计划后有人删除了它。请重新生成计划。</translation>
    </message>
    <message>
        <source>Someone else has created it or taken it over since the plan was made. Plan again.</source>
        <translation>生成计划后有其他人创建或接管了它。请重新生成计划。</translation>
    </message>
    <message>
        <source>Azure is still working on it.</source>
        <translation>Azure 仍在处理它。</translation>
    </message>
    <message>
        <source>It still holds DNS records, which may be someone else&apos;s. Plan again.</source>
        <translation>其中仍有 DNS 记录，可能属于他人。请重新生成计划。</translation>
    </message>
    <message>
        <source>It now holds %1, which the plan did not know of. Plan again.</source>
        <translation>其中现在有 %1，而计划并不知晓。请重新生成计划。</translation>
    </message>
    <message>
        <source>The identity %1 has gone. Plan again.</source>
        <translation>标识 %1 已不存在。请重新生成计划。</translation>
    </message>
</context>
<context>
    <name>netloom::discover::Survey</name>
    <message>
        <source>“%1” is not the name of a resource group.</source>
        <translation>“%1”不是资源组的名称。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>There is no resource group “%1” in subscription %2.</source>
        <translation>订阅 %2 中不存在资源组“%1”。</translation>
    </message>
</context>
<context>
    <name>netloom::rehearsal::HttpServer</name>
    <message>
        <source>Cannot listen on port %1: %2</source>
        <translation>无法侦听端口 %1：%2</translation>
    </message>
</context>
<context>
    <name>netloom::ui::AccountController</name>
    <message>
        <source>No keychain took your sign-in, so it stays in memory.</source>
        <translation>你的登录信息未能存入密钥链，因此只保留在内存中。</translation>
    </message>
    <message>
        <source>You are signed out.</source>
        <translation>你已注销。</translation>
    </message>
    <message>
        <source>Signing out did not finish.</source>
        <translation>注销未完成。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::AddingCommands</name>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
</context>
<context>
    <name>netloom::ui::AddressActions</name>
    <message>
        <source>Size for Its &amp;Pools</source>
        <translation>按节点池调整大小(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Grow Subnet</source>
        <translation>扩大子网(&amp;G)</translation>
    </message>
    <message>
        <source>Sp&amp;lit Subnet</source>
        <translation>拆分子网(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Join Subnets</source>
        <translation>合并子网(&amp;J)</translation>
    </message>
    <message>
        <source>Export the Address Plan</source>
        <translation>导出地址规划</translation>
    </message>
    <message>
        <source>This file is open in Netloom. Choose another name.</source>
        <translation>此文件已在 Netloom 中打开。请选择其他名称。</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>已导出到 %1。</translation>
    </message>
    <message>
        <source>The address plan was not saved.</source>
        <translation>地址规划未保存。</translation>
    </message>
    <message>
        <source>Import Taken Ranges</source>
        <translation>导入已占用的范围</translation>
    </message>
    <message>
        <source>No range was imported.</source>
        <translation>未导入任何范围。</translation>
    </message>
    <message>
        <source>&amp;Move Network…</source>
        <translation>移动网络(&amp;M)…</translation>
    </message>
    <message>
        <source>Move it to another range, with its subnets, fixed addresses, routes and rules</source>
        <translation>将其连同子网、固定地址、路由和规则一起移到另一个范围</translation>
    </message>
    <message>
        <source>&amp;Import Taken Ranges…</source>
        <translation>导入已占用的范围(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>导出 CSV(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>netloom::ui::AddressPanel</name>
    <message>
        <source>free</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>%1 pods</source>
        <translation>%1 的 Pod</translation>
    </message>
    <message>
        <source>%1 services</source>
        <translation>%1 的服务</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>已用</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>所需</translation>
    </message>
    <message>
        <source>With every pool at its largest, during an upgrade.</source>
        <translation>按升级期间每个节点池都达到最大规模计算。</translation>
    </message>
    <message>
        <source>Import taken ranges…</source>
        <translation>导入已占用的范围…</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>Draw a virtual network, or import the ranges that are already taken.</source>
        <translation>请绘制虚拟网络，或导入已被占用的范围。</translation>
    </message>
    <message>
        <source>The cloud keeps five addresses of each subnet, which are never free.</source>
        <translation>云会保留每个子网的五个地址，这些地址始终不可用。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ApplicationCommands</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>打开最近的文件(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Clear Recent Files</source>
        <translation>清除最近的文件(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation>系统主题(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation>语言(&amp;N)</translation>
    </message>
    <message>
        <source>The language changes when Netloom next starts.</source>
        <translation>语言将在 Netloom 下次启动时更改。</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>系统语言(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Minimize</source>
        <translation>最小化(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>&amp;Next Window</source>
        <translation>下一个窗口(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+`</source>
        <translation>Ctrl+`</translation>
    </message>
    <message>
        <source>%1 (modified)</source>
        <translation>%1（已修改）</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ApplyDialog</name>
    <message>
        <source>Destroy</source>
        <translation>销毁</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>The rehearsal subscription is a simulation. Nothing reaches Azure.</source>
        <translation>演练订阅是模拟环境。不会向 Azure 发送任何内容。</translation>
    </message>
    <message>
        <source>Subscription %1 at %2.</source>
        <translation>%2 上的订阅 %1。</translation>
    </message>
    <message>
        <source>Take into Design</source>
        <translation>采纳到设计中</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n step(s), %2.</source>
        <translation>
            <numerusform>已完成 %1 个步骤，共 %n 个，%2。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::ui::ApplyScreens</name>
    <message numerus="yes">
        <source>%n change(s) cannot be undone.</source>
        <translation>
            <numerusform>有 %n 项更改无法撤消。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) will interrupt traffic or workloads.</source>
        <translation>
            <numerusform>有 %n 项更改将中断流量或工作负载。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s) will be billed by the hour.</source>
        <translation>
            <numerusform>有 %n 个资源将按小时计费。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) will write into someone else&apos;s resource.</source>
        <translation>
            <numerusform>有 %n 项更改将写入他人的资源。</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix the errors first</source>
        <translation>请先修复错误</translation>
    </message>
    <message numerus="yes">
        <source>The design has %n error(s), so it cannot be applied.</source>
        <translation>
            <numerusform>设计有 %n 个错误，因此无法应用。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Problems</source>
        <translation>显示问题</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Save the design first</source>
        <translation>请先保存设计</translation>
    </message>
    <message>
        <source>Netloom keeps a record of what it creates beside the design&apos;s file, so that it never changes or deletes anything else.</source>
        <translation>Netloom 会在设计文件旁记录它创建的资源，以确保绝不更改或删除其他任何资源。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Making a plan…</source>
        <translation>正在生成计划…</translation>
    </message>
    <message>
        <source>Netloom is reading the subscription. It writes nothing until you agree.</source>
        <translation>Netloom 正在读取订阅。在你同意之前不会写入任何内容。</translation>
    </message>
    <message>
        <source>No plan could be made</source>
        <translation>无法生成计划</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Some variables need values</source>
        <translation>有些变量需要赋值</translation>
    </message>
    <message>
        <source>These values are used until you close Netloom. The design keeps its placeholders.</source>
        <translation>这些值在关闭 Netloom 之前一直有效。设计中仍保留占位符。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Some resources exist already</source>
        <translation>有些资源已存在</translation>
    </message>
    <message>
        <source>This design did not create them. It will change those that it adopts, with what it draws inside them, but never delete them. Rename the others, or mark them as existing. You see the plan first.</source>
        <translation>它们不是此设计创建的。对于接管的资源及设计在其中绘制的内容，设计会加以更改，但绝不会删除。其余资源请重命名，或标为现有资源。你会先看到计划。</translation>
    </message>
    <message>
        <source>Plan to Adopt</source>
        <translation>生成接管计划</translation>
    </message>
    <message>
        <source>Empty the Rehearsal</source>
        <translation>清空演练订阅</translation>
    </message>
    <message>
        <source>The design has changed</source>
        <translation>设计已更改</translation>
    </message>
    <message>
        <source>The plan was for the design as it was before.</source>
        <translation>该计划针对的是更改前的设计。</translation>
    </message>
    <message>
        <source>Plan Again</source>
        <translation>重新生成计划</translation>
    </message>
    <message>
        <source>Nothing to destroy</source>
        <translation>没有要销毁的资源</translation>
    </message>
    <message>
        <source>Nothing to change</source>
        <translation>没有要更改的内容</translation>
    </message>
    <message>
        <source>The subscription holds nothing that this design may delete.</source>
        <translation>订阅中没有此设计可以删除的资源。</translation>
    </message>
    <message>
        <source>The subscription matches the design.</source>
        <translation>订阅与设计一致。</translation>
    </message>
    <message>
        <source>This plan cannot be carried out</source>
        <translation>无法执行此计划</translation>
    </message>
    <message>
        <source>Something in the subscription stands in its way. Nothing was changed.</source>
        <translation>订阅中有内容妨碍其执行。未做任何更改。</translation>
    </message>
    <message>
        <source>Review the plan</source>
        <translation>审阅计划</translation>
    </message>
    <message numerus="yes">
        <source>Apply %n Change(s)</source>
        <translation>
            <numerusform>应用 %n 项更改</numerusform>
        </translation>
    </message>
    <message>
        <source>This plan deletes or replaces resources</source>
        <translation>此计划会删除或替换资源</translation>
    </message>
    <message>
        <source>Destroy what this design created?</source>
        <translation>是否销毁此设计创建的资源？</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>销毁</translation>
    </message>
    <message>
        <source>Azure changed since the plan</source>
        <translation>生成计划后 Azure 已发生变化</translation>
    </message>
    <message>
        <source>Nothing was written. This is the new plan.</source>
        <translation>未写入任何内容。这是新的计划。</translation>
    </message>
    <message>
        <source>Destroying…</source>
        <translation>正在销毁…</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>正在应用…</translation>
    </message>
    <message>
        <source>Checking that Azure is still as the plan found it.</source>
        <translation>正在检查 Azure 是否仍与生成计划时一致。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>已销毁</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>已应用</translation>
    </message>
    <message>
        <source>The rehearsal succeeded</source>
        <translation>演练成功</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) made.</source>
        <translation>
            <numerusform>已完成 %n 项更改。</numerusform>
        </translation>
    </message>
    <message>
        <source>The destroy failed</source>
        <translation>销毁失败</translation>
    </message>
    <message>
        <source>The apply failed</source>
        <translation>应用失败</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>What was done stays done. A new plan shows what is left.</source>
        <translation>已完成的操作不会回退。新计划将显示剩余的内容。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ApplyView</name>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Resources to adopt</source>
        <translation>要接管的资源</translation>
    </message>
    <message>
        <source>Name to confirm</source>
        <translation>用于确认的名称</translation>
    </message>
    <message>
        <source>Type “%1” to confirm.</source>
        <translation>请键入“%1”以确认。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>netloom::ui::CanvasScene</name>
    <message numerus="yes">
        <source>The problem list has %n more.</source>
        <translation>
            <numerusform>问题列表中还有 %n 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 adds this by default. Editing it writes it out.</source>
        <translation>此项由 %1 默认添加。编辑后会将其显式写出。</translation>
    </message>
    <message>
        <source>%2 adds its defaults for: %1.</source>
        <translation>%2 会为以下各项添加默认值：%1。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::CanvasView</name>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>Drag to another network to peer the two.</source>
        <translation>拖到另一个网络，即可将二者对等互连。</translation>
    </message>
    <message>
        <source>The drawing of the network. Control with an arrow key goes from card to card, Page Down into one and Page Up out of it. Enter edits it, and Shift+F10 shows what else can be done.</source>
        <translation>网络的示意图。按 Ctrl 加方向键可在卡片间移动，按 Page Down 进入卡片，按 Page Up 退出。按 Enter 可编辑，按 Shift+F10 可显示其他操作。</translation>
    </message>
    <message>
        <source>Copied. It can be pasted here, in another design, or as YAML in an editor.</source>
        <translation>已复制。可粘贴到此处或其他设计中，也可作为 YAML 粘贴到编辑器中。</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>已删除“%1”。</translation>
    </message>
    <message>
        <source>Deleted the selection.</source>
        <translation>已删除所选内容。</translation>
    </message>
    <message>
        <source>%1 undoes it.</source>
        <translation>按 %1 可撤消。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::CardEditor</name>
    <message>
        <source>%1 of “%2”</source>
        <extracomment>%1 is the label of a field, and %2 the name of a resource.</extracomment>
        <translation>“%2”的%1</translation>
    </message>
    <message>
        <source>Press Enter again to keep it, or Escape to go back.</source>
        <translation>再按一次 Enter 可保留，按 Esc 可还原。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ChipsEditor</name>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Mixed. Add to all…</source>
        <translation>多个值。添加到全部…</translation>
    </message>
</context>
<context>
    <name>netloom::ui::CloudChooser</name>
    <message>
        <source>Azure</source>
        <translation>Azure</translation>
    </message>
    <message>
        <source>Azure US Government</source>
        <translation>Azure 美国政府</translation>
    </message>
    <message>
        <source>Azure China</source>
        <translation>Azure 中国</translation>
    </message>
    <message>
        <source>Another endpoint</source>
        <translation>其他终结点</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>云</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>终结点</translation>
    </message>
    <message>
        <source>The address of Azure Resource Manager</source>
        <translation>Azure 资源管理器的地址</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ClusterPicker</name>
    <message>
        <source>Cluster</source>
        <translation>群集</translation>
    </message>
    <message>
        <source>All clusters</source>
        <translation>所有群集</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Commands</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>New from S&amp;tarter</source>
        <translation>从入门模板新建(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>&amp;Import from Azure…</source>
        <translation>从 Azure 导入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save &amp;As Design…</source>
        <translation>另存为设计(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤消</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>设计(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Tidy</source>
        <translation>整理(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>&amp;Name and Contents</source>
        <translation>名称和内容(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Import Taken Ranges…</source>
        <translation>导入已占用的范围(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export Address Plan…</source>
        <translation>导出地址规划(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Azure</source>
        <translation>Azure(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Apply…</source>
        <translation>应用(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Destroy…</source>
        <translation>销毁(&amp;D)…</translation>
    </message>
    <message>
        <source>Choose a &amp;Subscription…</source>
        <translation>选择订阅(&amp;S)…</translation>
    </message>
    <message>
        <source>Sign &amp;In…</source>
        <translation>登录(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Empty the Rehearsal Subscription…</source>
        <translation>清空演练订阅(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Netloom</source>
        <translation>关于 Netloom(&amp;A)</translation>
    </message>
    <message>
        <source>Apply…</source>
        <translation>应用…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Re&amp;load from Disk</source>
        <translation>从磁盘重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷方式(&amp;K)</translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation>Ctrl+/</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>审查(&amp;R)</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>跟踪</translation>
    </message>
</context>
<context>
    <name>netloom::ui::CompareBar</name>
    <message>
        <source>Show Changes</source>
        <translation>显示更改</translation>
    </message>
    <message>
        <source>End Comparison</source>
        <translation>结束比较</translation>
    </message>
    <message>
        <source>Changes since the saved version: %1</source>
        <extracomment>%1 names files, and %2 is a tally such as &quot;1 added, 2 changed, 0 removed.&quot;</extracomment>
        <translation>相对于已保存版本的更改：%1</translation>
    </message>
    <message>
        <source>Changes since %1: %2</source>
        <translation>相对于 %1 的更改：%2</translation>
    </message>
    <message>
        <source>comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>none.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>%1 added, %2 changed, %3 removed.</source>
        <translation>添加 %1 项，更改 %2 项，移除 %3 项。</translation>
    </message>
    <message>
        <source>No longer drawn: %1.</source>
        <translation>不再绘制：%1。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ComparePanel</name>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>复制为 Markdown</translation>
    </message>
    <message>
        <source>Copied. It can be pasted into a pull request.</source>
        <translation>已复制，可粘贴到拉取请求中。</translation>
    </message>
    <message>
        <source>To see what a change does, choose Compare with File or Compare with Saved Version in the Review menu.</source>
        <translation>若要查看更改的影响，请在“审查”菜单中选择“与文件比较”或“与已保存版本比较”。</translation>
    </message>
    <message>
        <source>No change. Edits show here as you make them.</source>
        <translation>没有更改。你所做的编辑会即时显示在此处。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Resources (%1)</source>
        <translation>资源（%1）</translation>
    </message>
    <message>
        <source>Flows (%1)</source>
        <translation>流量（%1）</translation>
    </message>
    <message>
        <source>New findings (%1)</source>
        <translation>新增的检查结果（%1）</translation>
    </message>
    <message>
        <source>Address headroom (%1)</source>
        <translation>地址余量（%1）</translation>
    </message>
    <message>
        <source>Resolved findings (%1)</source>
        <translation>已解决的检查结果（%1）</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>&quot;Changed, disruptive&quot;</extracomment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>增加 %1</translation>
    </message>
    <message>
        <source>%1 fewer</source>
        <translation>减少 %1</translation>
    </message>
</context>
<context>
    <name>netloom::ui::DeliveryController</name>
    <message>
        <source>The next step is the cluster. Its template must only refer to the network that was applied.</source>
        <translation>下一步是群集。其模板只能引用已应用的网络。</translation>
    </message>
    <message>
        <source>Export the Cluster…</source>
        <translation>导出群集…</translation>
    </message>
    <message>
        <source>An apply is under way. Stop it, or wait for it to end.</source>
        <translation>正在应用。请将其停止，或等待其结束。</translation>
    </message>
    <message>
        <source>Stop the apply that is under way?</source>
        <translation>是否停止正在进行的应用操作？</translation>
    </message>
    <message>
        <source>Azure finishes what it has accepted. The next apply goes on from there.</source>
        <translation>Azure 会完成已接受的操作。下次应用将从该处继续。</translation>
    </message>
    <message>
        <source>Stop It</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>The rehearsal subscription is empty.</source>
        <translation>演练订阅已清空。</translation>
    </message>
    <message>
        <source>The rehearsal subscription was not emptied.</source>
        <translation>未能清空演练订阅。</translation>
    </message>
    <message>
        <source>Empty the rehearsal subscription?</source>
        <translation>是否清空演练订阅？</translation>
    </message>
    <message>
        <source>This forgets what every design has rehearsed. Nothing in Azure changes.</source>
        <translation>这将清除所有设计的演练结果。Azure 中不会有任何变化。</translation>
    </message>
    <message>
        <source>Empty It</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>On AWS, CAPA does the provisioning, and Netloom creates and deletes nothing. Export a template for clusterctl.</source>
        <translation>在 AWS 上，资源由 CAPA 预置，Netloom 不会创建或删除任何资源。请导出用于 clusterctl 的模板。</translation>
    </message>
    <message>
        <source>Export to CAPA…</source>
        <translation>导出为 CAPA…</translation>
    </message>
</context>
<context>
    <name>netloom::ui::DesignPage</name>
    <message>
        <source>Design name</source>
        <translation>设计名称</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Netloom design</source>
        <translation>Netloom 设计</translation>
    </message>
    <message>
        <source>Kubernetes manifests</source>
        <translation>Kubernetes 清单</translation>
    </message>
    <message>
        <source>Rename the design</source>
        <translation>重命名设计</translation>
    </message>
    <message>
        <source>Other objects, kept as they are</source>
        <translation>其他对象（保持原样）</translation>
    </message>
    <message>
        <source>Select a resource to edit it, or several to edit what they share.</source>
        <translation>选择一个资源进行编辑，或选择多个资源以编辑其共有字段。</translation>
    </message>
    <message>
        <source>Drag a virtual network or a VPC from the palette onto the canvas to begin.</source>
        <translation>将虚拟网络或 VPC 从组件面板拖到画布上即可开始。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::DiscoverDialog</name>
    <message>
        <source>Choose resource groups</source>
        <translation>选择资源组</translation>
    </message>
    <message>
        <source>For &amp;adoption: the design will take them over</source>
        <translation>用于接管：设计将接管这些资源(&amp;A)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import from Azure</source>
        <translation>从 Azure 导入</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Resource groups</source>
        <translation>资源组</translation>
    </message>
    <message>
        <source>As &amp;existing resources: the design only refers to them</source>
        <translation>作为现有资源：设计仅引用这些资源(&amp;E)</translation>
    </message>
    <message>
        <source>Importing changes nothing in Azure. An adoption happens when you apply.</source>
        <translation>导入不会更改 Azure 中的任何内容。接管在应用时才会发生。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>From the rehearsal subscription, a simulation. The toolbar picks another.</source>
        <translation>来自演练订阅（模拟环境）。可在工具栏中选择其他订阅。</translation>
    </message>
    <message>
        <source>From subscription %1.</source>
        <translation>来自订阅 %1。</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>This subscription has no resource groups.</source>
        <translation>此订阅没有资源组。</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n resource(s)</source>
        <translation>
            <numerusform>已导入 %n 个资源</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>netloom::ui::EffectiveView</name>
    <message>
        <source>Not certain: see below the list.</source>
        <translation>不确定：请参阅列表下方的说明。</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>另有 %n 项。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::ui::EndPicker</name>
    <message>
        <source>Resource, address or internet</source>
        <translation>资源、地址或 internet</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ExistenceEditor</name>
    <message>
        <source>Not said</source>
        <translation>未说明</translation>
    </message>
    <message>
        <source>Yes, with the cluster’s subnets</source>
        <translation>是，且已有群集的子网</translation>
    </message>
    <message>
        <source>No, it is to be created</source>
        <translation>否，有待创建</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ExpectationPanel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Must</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Show Trace</source>
        <translation>显示跟踪</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>成立</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>未证实</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>不成立</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>Must never reach</source>
        <translation>必须不可达</translation>
    </message>
    <message>
        <source>Must reach</source>
        <translation>必须可达</translation>
    </message>
    <message>
        <source>An expectation is a trace that every check repeats, like a unit test. Make a trace, then choose Save as expectation.</source>
        <translation>预期是每次检查都会重复执行的跟踪，就像单元测试。请先进行跟踪，然后选择“保存为预期”。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ExportDialog</name>
    <message>
        <source>Export anyway</source>
        <translation>仍然导出</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message numerus="yes">
        <source>The design has %n error(s). The first is: %1</source>
        <translation>
            <numerusform>设计有 %n 个错误。第一个是：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the Export</source>
        <translation>保存导出内容</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>The export was not saved.</source>
        <translation>导出内容未保存。</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>已导出到 %1。</translation>
    </message>
    <message>
        <source>This file is open in Netloom. Choose another name.</source>
        <translation>此文件已在 Netloom 中打开。请选择其他名称。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ExportForm</name>
    <message>
        <source>CAPA creates the cluster&apos;s VPC, unless the design says that it exists.</source>
        <translation>除非设计表明集群的 VPC 已存在，否则由 CAPA 创建。</translation>
    </message>
    <message>
        <source>The cluster&apos;s VPC and subnets become prerequisites, named by their ids.</source>
        <translation>集群的 VPC 和子网将成为先决条件，并通过 ID 指定。</translation>
    </message>
    <message>
        <source>The export creates the network. Do not also apply it from here.</source>
        <translation>导出内容会创建网络。请勿再从此处应用。</translation>
    </message>
    <message>
        <source>The export only refers to the network, as it must after an apply.</source>
        <translation>导出内容仅引用网络，应用之后必须如此。</translation>
    </message>
    <message>
        <source>Fill in variables that have values</source>
        <translation>填入已有值的变量</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Create it</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>It exists already</source>
        <translation>已存在</translation>
    </message>
    <message>
        <source>Cluster API version</source>
        <translation>Cluster API 版本</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Variables that it takes</source>
        <translation>所需的变量</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>群集</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ExportPreview</name>
    <message>
        <source>Command that sends it to a management cluster</source>
        <translation>将其发送到管理群集的命令</translation>
    </message>
</context>
<context>
    <name>netloom::ui::FieldEditor</name>
    <message>
        <source>Mixed</source>
        <extracomment>Several selected resources have different values in a field.</extracomment>
        <translation>多个值</translation>
    </message>
</context>
<context>
    <name>netloom::ui::FileController</name>
    <message>
        <source>This cannot be opened.</source>
        <translation>无法打开此内容。</translation>
    </message>
    <message>
        <source>Save as a Design</source>
        <translation>另存为设计</translation>
    </message>
    <message>
        <source>This is one of the open manifests. Choose another name.</source>
        <translation>这是已打开的清单之一。请选择其他名称。</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>是否保存对 %1 的更改？</translation>
    </message>
    <message>
        <source>Otherwise they are lost.</source>
        <translation>否则这些更改将丢失。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>The design was not saved.</source>
        <translation>设计未保存。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Reload and Lose My Edits</source>
        <translation>重新加载并放弃我的编辑</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>磁盘上的 %1 已更改。</translation>
    </message>
    <message>
        <source>Something else has written to it since it was opened. Overwriting loses that change.</source>
        <translation>文件打开后已被其他程序写入。覆盖将丢失该更改。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::FindBar</name>
    <message>
        <source>Text to find</source>
        <translation>要查找的文本</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Stop finding</source>
        <translation>停止查找</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>Which match is shown, and how many there are.</extracomment>
        <translation>第 %1 项，共 %2 项</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Finder</name>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find a resource, address or command</source>
        <translation>查找资源、地址或命令</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Not available now</source>
        <translation>当前不可用</translation>
    </message>
    <message>
        <source>Nothing has that name or holds that address.</source>
        <translation>没有具有该名称或包含该地址的项。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Fold</name>
    <message>
        <source>Expanded</source>
        <translation>已展开</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>已折叠</translation>
    </message>
</context>
<context>
    <name>netloom::ui::HitList</name>
    <message>
        <source>Search results</source>
        <translation>搜索结果</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
</context>
<context>
    <name>netloom::ui::IntentionCommands</name>
    <message>
        <source>A new firewall in %1</source>
        <translation>%1 中的新防火墙</translation>
    </message>
    <message>
        <source>%1 (%2) in %3</source>
        <extracomment>The name of a firewall, its address, and the name of its network.</extracomment>
        <translation>%3 中的 %1（%2）</translation>
    </message>
    <message>
        <source>Add a Spo&amp;ke</source>
        <translation>添加分支网络(&amp;K)</translation>
    </message>
    <message>
        <source>Send Egress Through a Fire&amp;wall…</source>
        <translation>使出站流量经由防火墙(&amp;W)…</translation>
    </message>
    <message>
        <source>Add a NAT Gatewa&amp;y</source>
        <translation>添加 NAT 网关(&amp;Y)</translation>
    </message>
    <message>
        <source>Make the API Server Pri&amp;vate</source>
        <translation>将 API 服务器设为专用(&amp;V)</translation>
    </message>
    <message>
        <source>Add a Private Endp&amp;oint with DNS…</source>
        <translation>添加带 DNS 的专用终结点(&amp;O)…</translation>
    </message>
    <message>
        <source>Add a Spoke</source>
        <translation>添加分支网络</translation>
    </message>
    <message>
        <source>A peered network with a free range and a subnet, routed and linked to DNS as the hub&apos;s other spokes are.</source>
        <translation>一个具有可用范围和子网的对等网络，其路由和 DNS 链接与中心网络的其他分支一致。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>中心网络</translation>
    </message>
    <message>
        <source>Send Egress Through a Firewall</source>
        <translation>使出站流量经由防火墙</translation>
    </message>
    <message>
        <source>Sets the default route, the peerings and the outbound type of clusters.</source>
        <translation>设置默认路由、对等互连和群集的出站类型。</translation>
    </message>
    <message>
        <source>Send Egress</source>
        <translation>设置出站路径</translation>
    </message>
    <message>
        <source>Firewall</source>
        <translation>防火墙</translation>
    </message>
    <message>
        <source>Subnets</source>
        <translation>子网</translation>
    </message>
    <message>
        <source>Add a NAT Gateway</source>
        <translation>添加 NAT 网关</translation>
    </message>
    <message>
        <source>Gives subnets a fixed public address to leave by, and sets the outbound type of clusters.</source>
        <translation>为子网提供固定的出站公共地址，并设置群集的出站类型。</translation>
    </message>
    <message>
        <source>Make the API Server Private</source>
        <translation>将 API 服务器设为专用</translation>
    </message>
    <message>
        <source>Takes the API server off the internet, and adds what the cluster then needs.</source>
        <translation>使 API 服务器不再暴露于 Internet，并添加群集因此所需的资源。</translation>
    </message>
    <message>
        <source>Make Private</source>
        <translation>设为专用</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>群集</translation>
    </message>
    <message>
        <source>Add a Private Endpoint</source>
        <translation>添加专用终结点</translation>
    </message>
    <message>
        <source>Reaches an Azure service at a private address, with the DNS zone and links that its name needs.</source>
        <translation>通过专用地址访问 Azure 服务，并添加其名称所需的 DNS 区域和链接。</translation>
    </message>
    <message>
        <source>Resource ID of the service</source>
        <translation>服务的资源 ID</translation>
    </message>
    <message>
        <source>The Azure portal shows it under Properties. It may hold ${VARIABLES}.</source>
        <translation>可在 Azure 门户的“属性”下找到。其中可以包含 ${VARIABLES}。</translation>
    </message>
    <message>
        <source>Sub-resource</source>
        <translation>子资源</translation>
    </message>
    <message>
        <source>Network or subnet</source>
        <translation>网络或子网</translation>
    </message>
</context>
<context>
    <name>netloom::ui::IntentionDialog</name>
    <message>
        <source>The other subnets of a cluster follow.</source>
        <translation>群集的其他子网将随之更改。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>%1 is the name of a resource, and %2 that of what holds it.</extracomment>
        <translation>%2 中的%1</translation>
    </message>
</context>
<context>
    <name>netloom::ui::LineEditor</name>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Default (%1)</source>
        <translation>默认（%1）</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ListingView</name>
    <message>
        <source>Before the last edit:</source>
        <translation>上次编辑之前：</translation>
    </message>
</context>
<context>
    <name>netloom::ui::MainWindow</name>
    <message>
        <source>%1[*] – Netloom</source>
        <translation>%1[*] – Netloom</translation>
    </message>
</context>
<context>
    <name>netloom::ui::MarkItem</name>
    <message>
        <source>Request id %1</source>
        <translation>请求 ID %1</translation>
    </message>
</context>
<context>
    <name>netloom::ui::MarkLayer</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s)</source>
        <translation>
            <numerusform>%n 个资源</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>另有 %n 项。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::ui::MatrixModel</name>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>从 %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>到 %1</translation>
    </message>
    <message>
        <source>Not traced yet</source>
        <translation>尚未跟踪</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>%1 for some addresses: %2. %3</source>
        <extracomment>A verdict, traffic such as &quot;TCP 443&quot;, and a sentence.</extracomment>
        <translation>部分地址%1：%2。%3</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1：%2。%3</translation>
    </message>
</context>
<context>
    <name>netloom::ui::MatrixPanel</name>
    <message>
        <source>Filter subnets</source>
        <translation>筛选子网</translation>
    </message>
    <message>
        <source>From each row to each column. Double-click a cell for its trace.</source>
        <translation>行为源，列为目标。双击单元格可查看其跟踪。</translation>
    </message>
    <message>
        <source>Which subnets reach which</source>
        <translation>子网之间的可达性</translation>
    </message>
    <message>
        <source>Draw some subnets to see which of them reach which.</source>
        <translation>绘制一些子网，即可查看它们之间的可达性。</translation>
    </message>
    <message>
        <source>No subnet matches the filter.</source>
        <translation>没有子网符合筛选条件。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>缩略图</translation>
    </message>
    <message>
        <source>The whole drawing in small. A click on it brings that place into view.</source>
        <translation>整个示意图的缩略图。单击某处即可将其移入视野。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::MoveNetworkDialog</name>
    <message>
        <source>Move “%1”</source>
        <translation>移动“%1”</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Present range</source>
        <translation>当前范围</translation>
    </message>
    <message>
        <source>New range</source>
        <translation>新范围</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>将更改的内容</translation>
    </message>
    <message>
        <source>%1 is not the start of a range. Did you mean %2?</source>
        <translation>%1 不是范围的起点。是否是指 %2？</translation>
    </message>
    <message>
        <source>Type a range, such as 10.1.0.0/16.</source>
        <translation>请键入范围，例如 10.1.0.0/16。</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) cannot follow. The list starts with why.</source>
        <translation>
            <numerusform>有 %n 个值无法随之移动。原因见列表开头。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::ui::OpaquePage</name>
    <message>
        <source>This is outside the design, which knows it only by its id. Netloom refers to it, and never changes it.</source>
        <translation>此资源在设计之外，设计只知道其 ID。Netloom 只引用它，绝不更改它。</translation>
    </message>
    <message>
        <source>ARM id</source>
        <translation>ARM ID</translation>
    </message>
    <message>
        <source>Related</source>
        <translation>相关项</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Opener</name>
    <message>
        <source>Open a Design or Manifests</source>
        <translation>打开设计或清单</translation>
    </message>
    <message>
        <source>Open a Folder of Manifests</source>
        <translation>打开清单文件夹</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Outline</name>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Filter the outline</source>
        <translation>筛选大纲</translation>
    </message>
    <message>
        <source>Name, kind or range</source>
        <translation>名称、类型或范围</translation>
    </message>
    <message>
        <source>Nothing matches. Press Esc in the filter to see everything.</source>
        <translation>没有匹配项。在筛选框中按 Esc 可查看全部。</translation>
    </message>
    <message>
        <source>Drag something from the palette onto the canvas, and it is listed here.</source>
        <translation>将组件从组件面板拖到画布上，它就会列在此处。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::OutlineModel</name>
    <message>
        <source>Has an error</source>
        <translation>有错误</translation>
    </message>
    <message>
        <source>Has a warning</source>
        <translation>有警告</translation>
    </message>
    <message>
        <source>%1, which %2 adds by default</source>
        <translation>%1，由 %2 默认添加</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Page</name>
    <message>
        <source>Unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>A kind of resource and the name of what holds it: &quot;Subnet in spoke&quot;.</extracomment>
        <translation>%2 中的%1</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Palette</name>
    <message>
        <source>Palette</source>
        <translation>组件面板</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>访问</translation>
    </message>
    <message>
        <source>Kubernetes</source>
        <translation>Kubernetes</translation>
    </message>
    <message>
        <source>Drag a resource to the canvas, or press Enter to add it to the selection. Left and Right choose the cloud.</source>
        <translation>将资源拖到画布上，或按 Enter 将其添加到所选项中。按左右方向键可选择云。</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>云</translation>
    </message>
</context>
<context>
    <name>netloom::ui::PanelCommands</name>
    <message>
        <source>&amp;Go To</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>下一个窗格(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Pane</source>
        <translation>上一个窗格(&amp;P)</translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation>Shift+F6</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>Show &amp;Sidebar</source>
        <translation>显示侧边栏(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Show &amp;Bottom Panel</source>
        <translation>显示底部面板(&amp;B)</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Show &amp;Inspector</source>
        <translation>显示检查器(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Panes</name>
    <message>
        <source>Sidebar</source>
        <translation>侧边栏</translation>
    </message>
    <message>
        <source>Bottom panel</source>
        <translation>底部面板</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
</context>
<context>
    <name>netloom::ui::PassingNotice</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Not done: %1.
%2</source>
        <translation>未执行：%1。
%2</translation>
    </message>
    <message>
        <source>Save as a Design and Do It…</source>
        <translation>另存为设计并执行…</translation>
    </message>
    <message>
        <source>“%1” needs apiVersion %2, and %3 has %4.</source>
        <translation>“%1”需要 apiVersion %2，而 %3 的版本为 %4。</translation>
    </message>
    <message>
        <source>Raise the Version and Do It</source>
        <translation>提升版本并执行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>netloom::ui::PicturePreview</name>
    <message>
        <source>Preview of the picture</source>
        <translation>图片预览</translation>
    </message>
</context>
<context>
    <name>netloom::ui::PictureSettings</name>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 像素</translation>
    </message>
    <message>
        <source>Only a PNG has a scale.</source>
        <translation>只有 PNG 可设置比例。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::PlanMarks</name>
    <message>
        <source>Cannot be applied</source>
        <translation>无法应用</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>In progress…</source>
        <translation>进行中…</translation>
    </message>
    <message>
        <source>Retrying…</source>
        <translation>正在重试…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>May still finish</source>
        <translation>仍可能完成</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>Partly done</source>
        <translation>部分完成</translation>
    </message>
</context>
<context>
    <name>netloom::ui::PlanView</name>
    <message>
        <source>One-way: %1</source>
        <translation>不可逆：%1</translation>
    </message>
    <message>
        <source>Disruptive: %1</source>
        <translation>会造成中断：%1</translation>
    </message>
    <message>
        <source>Billed: %1</source>
        <translation>计费：%1</translation>
    </message>
    <message>
        <source>Someone else&apos;s: %1</source>
        <translation>属于他人：%1</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>May still finish</source>
        <translation>仍可能完成</translation>
    </message>
    <message>
        <source>Left alone</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Changed in Azure to %1</source>
        <translation>已在 Azure 中更改为 %1</translation>
    </message>
</context>
<context>
    <name>netloom::ui::PreviewInput</name>
    <message>
        <source>%1 (from the environment)</source>
        <translation>%1（来自环境）</translation>
    </message>
    <message>
        <source>%1 (from the design)</source>
        <translation>%1（来自设计）</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ProblemDelegate</name>
    <message>
        <source>Waived: %1</source>
        <translation>已豁免：%1</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ProblemFilter</name>
    <message>
        <source>Errors (%1)</source>
        <translation>错误（%1）</translation>
    </message>
    <message>
        <source>Warnings (%1)</source>
        <translation>警告（%1）</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>提示（%1）</translation>
    </message>
    <message>
        <source>Show waived (%1)</source>
        <translation>显示已豁免项（%1）</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Problems show here as you draw, most with a fix that takes one click.</source>
        <translation>绘制过程中发现的问题会显示在此处，大多数可一键修复。</translation>
    </message>
    <message>
        <source>Go to Field</source>
        <translation>转到字段</translation>
    </message>
    <message>
        <source>Take the Waiver Back</source>
        <translation>撤回豁免</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>豁免…</translation>
    </message>
    <message>
        <source>Copy Message</source>
        <translation>复制消息</translation>
    </message>
    <message>
        <source>Waive a Finding</source>
        <translation>豁免检查结果</translation>
    </message>
    <message>
        <source>Why is %1 acceptable here? The reason is saved with the design.</source>
        <translation>为什么此处可以接受 %1？理由将随设计一起保存。</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>豁免</translation>
    </message>
    <message>
        <source>Take back the waiver of %1</source>
        <translation>撤回对 %1 的豁免</translation>
    </message>
    <message>
        <source>Waive %1</source>
        <translation>豁免 %1</translation>
    </message>
    <message>
        <source>The filter hides every problem. Tick a box below to see them.</source>
        <translation>筛选器隐藏了所有问题。勾选下方的复选框即可查看。</translation>
    </message>
    <message>
        <source>No problems found. Next, export the design or rehearse applying it.</source>
        <translation>未发现问题。接下来可以导出设计，或演练应用过程。</translation>
    </message>
    <message>
        <source>No problems found. Next, export a template for clusterctl.</source>
        <translation>未发现问题。接下来，请导出用于 clusterctl 的模板。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ProblemModel</name>
    <message>
        <source>%1, line %2</source>
        <extracomment>A kind of resource, and a line of the file: &quot;Subnet, line 15&quot;.</extracomment>
        <translation>%1，第 %2 行</translation>
    </message>
</context>
<context>
    <name>netloom::ui::PromptPanel</name>
    <message>
        <source>Netloom goes on by itself once you have signed in.</source>
        <translation>登录完成后，Netloom 会自动继续。</translation>
    </message>
    <message>
        <source>On any device, open this page and enter the code:
%1</source>
        <translation>请在任意设备上打开此页面并输入代码：
%1</translation>
    </message>
    <message>
        <source>Sign in on the page that has opened in your browser.</source>
        <translation>请在浏览器中已打开的页面上登录。</translation>
    </message>
    <message>
        <source>Copy Code</source>
        <translation>复制代码</translation>
    </message>
    <message>
        <source>Copy Link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Open Page</source>
        <translation>打开页面</translation>
    </message>
    <message>
        <source>Open Again</source>
        <translation>再次打开</translation>
    </message>
    <message>
        <source>No browser could be opened. Go to the page by hand.</source>
        <translation>无法打开浏览器。请手动访问该页面。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Sign In Again</source>
        <translation>重新登录</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Reloader</name>
    <message>
        <source>%1 cannot be reloaded, so the window keeps what it had.
%2</source>
        <extracomment>%2 is a file, a line and a cause.</extracomment>
        <translation>无法重新加载 %1，因此窗口保留原有内容。
%2</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and you have unsaved edits.</source>
        <translation>磁盘上的 %1 已更改，而你有未保存的编辑。</translation>
    </message>
    <message>
        <source>Reload and Lose My Edits</source>
        <translation>重新加载并放弃我的编辑</translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation>保留我的编辑</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>磁盘上的 %1 已更改。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>An apply is under way. Stop it, or wait for it to end.</source>
        <translation>正在应用。请将其停止，或等待其结束。</translation>
    </message>
    <message>
        <source>This cannot be reloaded.</source>
        <translation>无法重新加载此内容。</translation>
    </message>
    <message>
        <source>Reload %1 from disk?</source>
        <translation>是否从磁盘重新加载 %1？</translation>
    </message>
    <message>
        <source>Your unsaved edits are lost.</source>
        <translation>未保存的编辑将丢失。</translation>
    </message>
    <message>
        <source>Reloaded %1.</source>
        <translation>已重新加载 %1。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::RemoteMachinesDialog</name>
    <message>
        <source>Lets in the kubelet’s and the pod network’s traffic from the cluster.</source>
        <translation>允许来自集群的 kubelet 和 Pod 网络流量进入。</translation>
    </message>
    <message>
        <source>The cloud provider adds its rules for load balancers to this one.</source>
        <translation>云提供程序会将负载均衡器的规则添加到此安全组。</translation>
    </message>
    <message>
        <source>CAPA gives every such machine a group for this role.</source>
        <translation>CAPA 会为每台此类计算机分配此角色的安全组。</translation>
    </message>
    <message>
        <source>Add the ingress &amp;rules that the cluster and these machines need</source>
        <translation>添加集群和这些计算机所需的入站规则(&amp;R)</translation>
    </message>
    <message>
        <source>Machines in Another VPC</source>
        <translation>位于其他 VPC 的计算机</translation>
    </message>
    <message>
        <source>“%1” needs security groups in “%2”</source>
        <translation>“%1”需要“%2”中的安全组</translation>
    </message>
    <message>
        <source>“%1” needs security groups in its own VPC</source>
        <translation>“%1”需要其所在 VPC 中的安全组</translation>
    </message>
    <message>
        <source>A security group serves only its own VPC, so the machines would not launch with the cluster’s. An override replaces the cluster’s group for one role. An additional group would not do, as it replaces none.</source>
        <translation>安全组仅在其所属的 VPC 中有效，因此这些计算机无法使用集群的安全组启动。替代安全组会取代集群中某个角色的安全组。附加安全组不会取代任何安全组，因此无法解决此问题。</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>The problem list keeps what is missing, with its fixes.</source>
        <translation>缺少的内容及其修复会保留在问题列表中。</translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>A new group in “%1”</source>
        <translation>“%1”中的新安全组</translation>
    </message>
    <message>
        <source>An existing group, by its id</source>
        <translation>现有安全组（按 ID 指定）</translation>
    </message>
    <message>
        <source>%1: id</source>
        <translation>%1：ID</translation>
    </message>
    <message>
        <source>sg-… or ${VARIABLE}</source>
        <translation>sg-… 或 ${VARIABLE}</translation>
    </message>
    <message>
        <source>Add the missing routes over the &amp;peering</source>
        <translation>添加缺少的经由对等连接的路由(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Peer the two VPCs, and add the routes on both sides</source>
        <translation>在两个 VPC 之间建立对等连接，并在两侧添加路由(&amp;P)</translation>
    </message>
    <message>
        <source>The ranges of “%1” and “%2” overlap, so they cannot be peered.</source>
        <translation>“%1”与“%2”的范围重叠，因此无法建立对等连接。</translation>
    </message>
    <message>
        <source>CAPA creates no peering, and no group in another VPC. An export lists them as prerequisites.</source>
        <translation>CAPA 不会创建对等连接，也不会在其他 VPC 中创建安全组。导出时会将它们列为先决条件。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ReportPreview</name>
    <message>
        <source>Preview of the report</source>
        <translation>报告预览</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ResourceList</name>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message numerus="yes">
        <source>And %n more, which the outline lists.</source>
        <translation>
            <numerusform>另有 %n 项，见大纲。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 adds this by default.</source>
        <translation>此项由 %1 默认添加。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ResourcePage</name>
    <message>
        <source>This exists already, and Netloom never changes it. Edit its fields to describe it as it is.</source>
        <translation>此资源已存在，Netloom 绝不会更改它。请编辑其字段，如实描述其现状。</translation>
    </message>
    <message>
        <source>CAPZ creates the network unless it is there. Until you say which, a problem that an existing one could cure is a note.</source>
        <translation>除非网络已存在，否则由 CAPZ 创建。在你说明是哪种情况之前，现有网络可能解决的问题只显示为提示。</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>返回 %1</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ 返回</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>添加：%1</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Netloom does not check these. It writes them back as they are.</source>
        <translation>Netloom 不检查这些字段，并会按原样写回。</translation>
    </message>
    <message>
        <source>Fields kept from import (%1)</source>
        <translation>导入时保留的字段（%1）</translation>
    </message>
    <message>
        <source>Open as a wide table</source>
        <translation>以宽表格打开</translation>
    </message>
    <message>
        <source>Effective routes</source>
        <translation>有效路由</translation>
    </message>
    <message>
        <source>Effective security rules</source>
        <translation>有效安全规则</translation>
    </message>
    <message>
        <source>%1 adds this by default, so no file lists it. Editing a field writes it out.</source>
        <translation>此项由 %1 默认添加，因此未在任何文件中列出。编辑字段后会将其显式写出。</translation>
    </message>
    <message>
        <source>What holds it: one from this design, or the id of one that exists.</source>
        <translation>它所属的资源：此设计中的资源，或现有资源的 ID。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ReviewCommands</name>
    <message>
        <source>&amp;Trace</source>
        <translation>跟踪(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Trace fro&amp;m Here</source>
        <translation>从此处跟踪(&amp;M)</translation>
    </message>
    <message>
        <source>Trace to &amp;Here</source>
        <translation>跟踪到此处(&amp;H)</translation>
    </message>
    <message>
        <source>E&amp;xpectations</source>
        <translation>预期(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Reachability Matrix</source>
        <translation>可达性矩阵(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Compare with &amp;Saved Version</source>
        <translation>与已保存版本比较(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>Compare with &amp;File…</source>
        <translation>与文件比较(&amp;F)…</translation>
    </message>
    <message>
        <source>Compare with an Older Design or Manifests</source>
        <translation>与旧版设计或清单比较</translation>
    </message>
    <message>
        <source>Compare with F&amp;older…</source>
        <translation>与文件夹比较(&amp;O)…</translation>
    </message>
    <message>
        <source>Compare with a Folder of Older Manifests</source>
        <translation>与旧版清单的文件夹比较</translation>
    </message>
    <message>
        <source>&amp;End Comparison</source>
        <translation>结束比较(&amp;E)</translation>
    </message>
    <message>
        <source>Trace Between These</source>
        <translation>在二者之间跟踪</translation>
    </message>
    <message>
        <source>Trace from Here</source>
        <translation>从此处跟踪</translation>
    </message>
    <message>
        <source>Trace to Here</source>
        <translation>跟踪到此处</translation>
    </message>
    <message>
        <source>There is nothing to compare with.</source>
        <translation>没有可供比较的内容。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ReviewPanels</name>
    <message>
        <source>Trace</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
</context>
<context>
    <name>netloom::ui::RowCommands</name>
    <message>
        <source>&amp;Edit Cell</source>
        <translation>编辑单元格(&amp;E)</translation>
    </message>
    <message>
        <source>Show All &amp;Fields</source>
        <translation>显示所有字段(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>下移(&amp;W)</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>创建副本(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy with &amp;Headings</source>
        <translation>带标题复制(&amp;H)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Add Row</source>
        <translation>添加行(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>全选(&amp;S)</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>未粘贴任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>另有 %n 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste anyway, and mend it here</source>
        <translation>仍然粘贴，并在此处修正</translation>
    </message>
    <message numerus="yes">
        <source>%n default rule(s) left out, as every group has them.</source>
        <translation>
            <numerusform>已略去 %n 条默认规则，因为每个安全组都有这些规则。</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard holds no rows. Copy some in a spreadsheet first.</source>
        <translation>剪贴板中没有行。请先在电子表格中复制一些行。</translation>
    </message>
    <message>
        <source>Manifests keep these rows in no order, and the order decides nothing.</source>
        <translation>清单不保留这些行的顺序，顺序也没有任何影响。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::RowDialog</name>
    <message>
        <source>Double-click a cell to edit it, drag rows to reorder them, and paste rows from a spreadsheet, the portal or az. Right-click for more.</source>
        <translation>双击单元格可编辑，拖动行可调整顺序，还可粘贴来自电子表格、门户或 az 的行。右键单击可查看更多操作。</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <extracomment>A kind of resource and its name: &quot;Security group “nodes”&quot;.</extracomment>
        <translation>%1“%2”</translation>
    </message>
</context>
<context>
    <name>netloom::ui::RowModel</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A field and its value: &quot;Priority: 100&quot;.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A default, which applies after your own rules and cannot be changed.</source>
        <translation>默认规则，在你自己的规则之后生效，且无法更改。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::RowSection</name>
    <message>
        <source>Inbound rules</source>
        <translation>入站规则</translation>
    </message>
    <message>
        <source>Add an inbound rule</source>
        <translation>添加入站规则</translation>
    </message>
    <message>
        <source>Paste inbound rules</source>
        <translation>粘贴入站规则</translation>
    </message>
    <message>
        <source>Outbound rules</source>
        <translation>出站规则</translation>
    </message>
    <message>
        <source>Add an outbound rule</source>
        <translation>添加出站规则</translation>
    </message>
    <message>
        <source>Paste outbound rules</source>
        <translation>粘贴出站规则</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>Add a route</source>
        <translation>添加路由</translation>
    </message>
    <message>
        <source>Paste routes</source>
        <translation>粘贴路由</translation>
    </message>
    <message>
        <source>Add a row, or paste some from a spreadsheet.</source>
        <translation>添加一行，或从电子表格粘贴。</translation>
    </message>
    <message>
        <source>CNI rules</source>
        <translation>CNI 规则</translation>
    </message>
    <message>
        <source>Add a CNI rule</source>
        <translation>添加 CNI 规则</translation>
    </message>
    <message>
        <source>Paste CNI rules</source>
        <translation>粘贴 CNI 规则</translation>
    </message>
</context>
<context>
    <name>netloom::ui::RowsEditor</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>再添加一项</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1: value</source>
        <translation>%1：值</translation>
    </message>
</context>
<context>
    <name>netloom::ui::SelectionCommands</name>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>创建副本(&amp;L)</translation>
    </message>
    <message>
        <source>Change the Ran&amp;ges</source>
        <translation>更改范围(&amp;G)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤消</translation>
    </message>
</context>
<context>
    <name>netloom::ui::SelectionPage</name>
    <message numerus="yes">
        <source>%n resource(s)</source>
        <translation>
            <numerusform>%n 个资源</numerusform>
        </translation>
    </message>
    <message>
        <source>They share no field. Pick one to edit it.</source>
        <translation>它们没有共有字段。请选择其中一个进行编辑。</translation>
    </message>
    <message>
        <source>An edit here changes them all.</source>
        <translation>在此处编辑会同时更改所有所选项。</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>已选择</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ServiceEndpointsEditor</name>
    <message>
        <source>Locations of %1</source>
        <translation>%1 的位置</translation>
    </message>
    <message>
        <source>Azure’s choice</source>
        <translation>由 Azure 选择</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ShortcutSheet</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷方式</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Select the next card</source>
        <translation>选择下一张卡片</translation>
    </message>
    <message>
        <source>Select the previous card</source>
        <translation>选择上一张卡片</translation>
    </message>
    <message>
        <source>Select the card below</source>
        <translation>选择下方的卡片</translation>
    </message>
    <message>
        <source>Select the card above</source>
        <translation>选择上方的卡片</translation>
    </message>
    <message>
        <source>Go into a card</source>
        <translation>进入卡片</translation>
    </message>
    <message>
        <source>Go out of a card</source>
        <translation>退出卡片</translation>
    </message>
    <message>
        <source>Edit in the inspector</source>
        <translation>在检查器中编辑</translation>
    </message>
    <message>
        <source>Add, attach, peer or move</source>
        <translation>添加、关联、对等互连或移动</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Tables of routes and rules</source>
        <translation>路由和规则表格</translation>
    </message>
    <message>
        <source>Edit a cell</source>
        <translation>编辑单元格</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>添加行</translation>
    </message>
    <message>
        <source>Move a row up</source>
        <translation>上移一行</translation>
    </message>
    <message>
        <source>Move a row down</source>
        <translation>下移一行</translation>
    </message>
    <message>
        <source>Show all fields of a row</source>
        <translation>显示行的所有字段</translation>
    </message>
    <message>
        <source>Copy with headings</source>
        <translation>带标题复制</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Go to the field</source>
        <translation>转到字段</translation>
    </message>
    <message>
        <source>List the fixes</source>
        <translation>列出修复</translation>
    </message>
    <message>
        <source>Waive, or take a waiver back</source>
        <translation>豁免或撤回豁免</translation>
    </message>
    <message>
        <source>Outline and YAML</source>
        <translation>大纲和 YAML</translation>
    </message>
    <message>
        <source>Filter, or find text</source>
        <translation>筛选或查找文本</translation>
    </message>
</context>
<context>
    <name>netloom::ui::SignInDialog</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Sign In to Azure</source>
        <translation>登录 Azure</translation>
    </message>
    <message>
        <source>The AZURE_* variables name an application, which Netloom uses for as long as they are set.</source>
        <translation>AZURE_* 变量指定了一个应用程序，只要设置了这些变量，Netloom 就会使用它。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Signing In…</source>
        <translation>正在登录…</translation>
    </message>
    <message>
        <source>Sign In</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>You are signed in, but only until Netloom closes. No keychain took the secret, so it stays in memory.
The reason: %1</source>
        <translation>你已登录，但仅在 Netloom 关闭前有效。机密未能存入密钥链，因此只保留在内存中。
原因：%1</translation>
    </message>
</context>
<context>
    <name>netloom::ui::SignInForm</name>
    <message>
        <source>Run “az login” first. This needs no app registration.</source>
        <translation>请先运行“az login”。此方式不需要应用注册。</translation>
    </message>
    <message>
        <source>Needs an app registration with the redirect URI http://localhost.</source>
        <translation>需要重定向 URI 为 http://localhost 的应用注册。</translation>
    </message>
    <message>
        <source>Needs an app registration that allows public client flows.</source>
        <translation>需要允许公共客户端流的应用注册。</translation>
    </message>
    <message>
        <source>The secret is kept in the system&apos;s keychain, and nowhere else.</source>
        <translation>密码只保存在系统的密钥链中。</translation>
    </message>
    <message>
        <source>Azure CLI</source>
        <translation>Azure CLI</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>浏览器</translation>
    </message>
    <message>
        <source>Device code</source>
        <translation>设备代码</translation>
    </message>
    <message>
        <source>Service principal</source>
        <translation>服务主体</translation>
    </message>
    <message>
        <source>Sign in with</source>
        <translation>登录方式</translation>
    </message>
    <message>
        <source>Client id</source>
        <translation>客户端 ID</translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation>客户端密码</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>租户</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>云</translation>
    </message>
    <message>
        <source>Its id or domain name</source>
        <translation>其 ID 或域名</translation>
    </message>
    <message>
        <source>Your own, unless you name another</source>
        <translation>默认为你自己的租户</translation>
    </message>
</context>
<context>
    <name>netloom::ui::StackedRowTable</name>
    <message>
        <source>Any</source>
        <extracomment>Any protocol, source or destination.</extracomment>
        <translation>任意</translation>
    </message>
    <message>
        <source>port %1</source>
        <extracomment>The destination ports of a security rule.</extracomment>
        <translation>端口 %1</translation>
    </message>
    <message>
        <source>any port</source>
        <translation>任意端口</translation>
    </message>
    <message>
        <source>from %1</source>
        <extracomment>The source ports of a security rule.</extracomment>
        <translation>源端口 %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <extracomment>The last port of a range.</extracomment>
        <translation>至 %1</translation>
    </message>
    <message>
        <source>%1: none</source>
        <translation>%1：无</translation>
    </message>
</context>
<context>
    <name>netloom::ui::StarterDialog</name>
    <message>
        <source>New Design</source>
        <translation>新建设计</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>For the design, its resource group and its cluster.</source>
        <translation>用于设计及其资源组和群集。</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Where Azure runs it.</source>
        <translation>Azure 运行它的位置。</translation>
    </message>
    <message>
        <source>Address range</source>
        <translation>地址范围</translation>
    </message>
    <message>
        <source>One that no connected network uses. Left empty, it grows with the cluster.</source>
        <translation>须未被任何相连的网络使用。留空则随群集规模增大。</translation>
    </message>
    <message>
        <source>Cluster size</source>
        <translation>群集规模</translation>
    </message>
    <message>
        <source>The most nodes that it will have. Room for upgrades is added.</source>
        <translation>群集的最大节点数。会另外预留升级所需的空间。</translation>
    </message>
    <message>
        <source>For the design, its VPC and its cluster.</source>
        <translation>用于设计及其 VPC 和集群。</translation>
    </message>
    <message>
        <source>Where AWS runs it.</source>
        <translation>AWS 运行它的位置。</translation>
    </message>
    <message>
        <source>One that no connected network uses, and at most a /16.</source>
        <translation>须未被任何相连的网络使用，且最大为 /16。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::StarterPreview</name>
    <message>
        <source>needs %1 of %2</source>
        <extracomment>Both are numbers of addresses.</extracomment>
        <translation>需要 %1，共 %2</translation>
    </message>
    <message>
        <source>%1 usable</source>
        <extracomment>A number of addresses.</extracomment>
        <translation>%1 个可用</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Subnets</source>
        <translation>子网</translation>
    </message>
    <message>
        <source>Inside the cluster</source>
        <translation>群集内部</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pod</translation>
    </message>
    <message numerus="yes">
        <source>room for %n node(s)</source>
        <translation>
            <numerusform>可容纳 %n 个节点</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::ui::StatusBar</name>
    <message>
        <source>Modified</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未保存</translation>
    </message>
</context>
<context>
    <name>netloom::ui::SubscriptionDialog</name>
    <message>
        <source>Use Subscription</source>
        <translation>使用订阅</translation>
    </message>
    <message>
        <source>Subscription and Deployment</source>
        <translation>订阅和部署</translation>
    </message>
    <message>
        <source>Subscription id</source>
        <translation>订阅 ID</translation>
    </message>
    <message>
        <source>If you have not signed in, Netloom borrows the sign-in of the Azure CLI.</source>
        <translation>如果你尚未登录，Netloom 会借用 Azure CLI 的登录。</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>云</translation>
    </message>
    <message>
        <source>Deployment name</source>
        <translation>部署名称</translation>
    </message>
    <message>
        <source>Tells apart several deployments of one design, such as dev and prod.</source>
        <translation>区分同一设计的多个部署，例如 dev 和 prod。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::SwitchEditor</name>
    <message>
        <source>Use a variable</source>
        <translation>使用变量</translation>
    </message>
</context>
<context>
    <name>netloom::ui::TargetPicker</name>
    <message>
        <source>Tenant</source>
        <translation>租户</translation>
    </message>
    <message>
        <source>Where to apply</source>
        <translation>应用目标</translation>
    </message>
    <message>
        <source>Rehearsal subscription</source>
        <translation>演练订阅</translation>
    </message>
    <message>
        <source>A simulation of Azure on this computer. It needs no account.</source>
        <translation>在此计算机上模拟 Azure，无需帐户。</translation>
    </message>
    <message>
        <source>Azure %1…</source>
        <translation>Azure %1…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Subscription %1 at %2</source>
        <translation>%2 上的订阅 %1</translation>
    </message>
    <message>
        <source>Signed in by the AZURE_* variables</source>
        <translation>已通过 AZURE_* 变量登录</translation>
    </message>
    <message>
        <source>Signed in as %1</source>
        <translation>已以 %1 的身份登录</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Subscription and Deployment…</source>
        <translation>订阅和部署…</translation>
    </message>
    <message>
        <source>Sign In Again…</source>
        <translation>重新登录…</translation>
    </message>
    <message>
        <source>Sign In…</source>
        <translation>登录…</translation>
    </message>
    <message>
        <source>Sign Out</source>
        <translation>注销</translation>
    </message>
    <message>
        <source>Loading subscriptions…</source>
        <translation>正在加载订阅…</translation>
    </message>
    <message>
        <source>You have no subscription in this tenant.</source>
        <translation>你在此租户中没有订阅。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::TextInput</name>
    <message>
        <source>Show choices</source>
        <translation>显示可选值</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A command, and its shortcut.</extracomment>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>netloom::ui::TracePanel</name>
    <message>
        <source>Trace from</source>
        <translation>跟踪起点</translation>
    </message>
    <message>
        <source>Trace to</source>
        <translation>跟踪终点</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>跃点</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>判定依据</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>跃点</translation>
    </message>
    <message>
        <source>Swap the ends</source>
        <translation>交换两端</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The start of a trace.</extracomment>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <extracomment>The destination of a trace.</extracomment>
        <translation>终点</translation>
    </message>
    <message>
        <source>Must &amp;Reach</source>
        <translation>必须可达(&amp;R)</translation>
    </message>
    <message>
        <source>Must &amp;Never Reach</source>
        <translation>必须不可达(&amp;N)</translation>
    </message>
    <message>
        <source>Save as expectation</source>
        <translation>保存为预期</translation>
    </message>
    <message>
        <source>Clear the trace</source>
        <translation>清除跟踪</translation>
    </message>
    <message>
        <source>Can this reach that? Choose two ends above, or select two cards and press Trace.</source>
        <translation>两端是否可达？请在上方选择两端，或选中两张卡片后点击“跟踪”。</translation>
    </message>
    <message>
        <source>Now choose where the traffic goes: above, or with Trace to Here on a card.</source>
        <translation>现在请选择流量的终点：在上方选择，或对卡片使用“跟踪到此处”。</translation>
    </message>
    <message>
        <source>Now choose where the traffic starts: above, or with Trace from Here on a card.</source>
        <translation>现在请选择流量的起点：在上方选择，或对卡片使用“从此处跟踪”。</translation>
    </message>
    <message>
        <source>The reply</source>
        <translation>回程</translation>
    </message>
    <message>
        <source>Onwards</source>
        <translation>去程</translation>
    </message>
    <message>
        <source>Hop %1, %2</source>
        <translation>第 %1 个跃点，%2</translation>
    </message>
    <message>
        <source>Saved as expectation “%1”. Every check now traces it.</source>
        <translation>已保存为预期“%1”。此后每次检查都会跟踪它。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::TraceSummary</name>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Part whose way is shown</source>
        <translation>要显示路径的部分</translation>
    </message>
    <message>
        <source>Parts of the traffic go different ways. Choose which to show.</source>
        <translation>流量的各部分走不同的路径。请选择要显示的部分。</translation>
    </message>
    <message>
        <source>On the way back: %1</source>
        <translation>在返回路径上：%1</translation>
    </message>
    <message>
        <source>All of it arrives, and so does the reply.</source>
        <translation>流量全部到达，回复也能返回。</translation>
    </message>
    <message>
        <source>Expectation %1 is met.</source>
        <translation>预期 %1 成立。</translation>
    </message>
    <message>
        <source>Expectation %1 is not proven.</source>
        <translation>预期 %1 未证实。</translation>
    </message>
    <message>
        <source>Expectation %1 is broken.</source>
        <translation>预期 %1 不成立。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>&quot;Blocked: TCP 443 from 10.0.0.0/25&quot;</extracomment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>netloom::ui::TrafficInput</name>
    <message>
        <source>Protocol to trace</source>
        <translation>要跟踪的协议</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>Any protocol.</extracomment>
        <translation>任意</translation>
    </message>
    <message>
        <source>Ports to trace</source>
        <translation>要跟踪的端口</translation>
    </message>
    <message>
        <source>Every port</source>
        <translation>所有端口</translation>
    </message>
    <message>
        <source>Ports, such as 443, 8000-8080 or 80, 443</source>
        <translation>端口，如 443、8000-8080 或 80, 443</translation>
    </message>
</context>
<context>
    <name>netloom::ui::VariableForm</name>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
</context>
<context>
    <name>netloom::ui::VariablesPanel</name>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Preview value</source>
        <translation>预览值</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Used in</source>
        <translation>使用位置</translation>
    </message>
    <message>
        <source>These values serve checks and plans. Saves and exports keep the placeholders.</source>
        <translation>这些值用于检查和计划。保存和导出时仍保留占位符。</translation>
    </message>
    <message>
        <source>Type ${NAME} or ${NAME:=default} in any field, and it is listed here.</source>
        <translation>在任意字段中键入 ${NAME} 或 ${NAME:=default}，它就会列在此处。</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 处</numerusform>
        </translation>
    </message>
    <message>
        <source>No check reads it</source>
        <translation>没有检查会读取它</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ViewCommands</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>缩放至适合(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+9</source>
        <translation>Ctrl+9</translation>
    </message>
    <message>
        <source>Zoom to &amp;Selection</source>
        <translation>缩放至所选内容(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+[</source>
        <translation>Ctrl+[</translation>
    </message>
    <message>
        <source>Ctrl+]</source>
        <translation>Ctrl+]</translation>
    </message>
    <message>
        <source>Co&amp;llapse All</source>
        <translation>全部折叠(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+[</source>
        <translation>Ctrl+Shift+[</translation>
    </message>
    <message>
        <source>E&amp;xpand All</source>
        <translation>全部展开(&amp;X)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+]</source>
        <translation>Ctrl+Shift+]</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>缩略图(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+9</source>
        <translation>Ctrl+Shift+9</translation>
    </message>
    <message>
        <source>&amp;Collapse Selection</source>
        <translation>折叠所选内容(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Expand Selection</source>
        <translation>展开所选内容(&amp;E)</translation>
    </message>
</context>
<context>
    <name>netloom::ui::VpcCommands</name>
    <message>
        <source>Add a Public Subnet</source>
        <translation>添加公有子网</translation>
    </message>
    <message>
        <source>Add a Private Subnet</source>
        <translation>添加私有子网</translation>
    </message>
    <message>
        <source>Set Up Machines in Another VPC…</source>
        <translation>设置位于其他 VPC 的计算机…</translation>
    </message>
    <message>
        <source>Select the VPC or the machine group that this is for.</source>
        <translation>请选择要应用此操作的 VPC 或计算机组。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::WelcomePage</name>
    <message>
        <source>What you open or save will be listed here.</source>
        <translation>你打开或保存的文件将列在此处。</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>Design the network under your Kubernetes clusters.</source>
        <translation>设计 Kubernetes 群集的底层网络。</translation>
    </message>
    <message>
        <source>Empty design</source>
        <translation>空白设计</translation>
    </message>
    <message>
        <source>Draw from scratch.</source>
        <translation>从头开始绘制。</translation>
    </message>
    <message>
        <source>Open YAML…</source>
        <translation>打开 YAML…</translation>
    </message>
    <message>
        <source>Open a design file, or ASO and Cluster API manifests.</source>
        <translation>打开设计文件，或 ASO 和 Cluster API 清单。</translation>
    </message>
    <message>
        <source>Import from Azure…</source>
        <translation>从 Azure 导入…</translation>
    </message>
    <message>
        <source>Draw what a subscription holds.</source>
        <translation>绘制订阅中已有的资源。</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>You can also drop files or a folder on this window.</source>
        <translation>也可以将文件或文件夹拖放到此窗口。</translation>
    </message>
    <message>
        <source>Begin with a starter</source>
        <translation>从入门模板开始</translation>
    </message>
    <message>
        <source>Give a name, a region, an address range and a cluster size. Netloom sizes the subnets.</source>
        <translation>提供名称、区域、地址范围和群集规模，Netloom 会确定子网的大小。</translation>
    </message>
</context>
<context>
    <name>netloom::ui::WindowSet</name>
    <message>
        <source>Your edits could not be autosaved. %1</source>
        <translation>无法自动保存你的编辑。%1</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Workspace</name>
    <message>
        <source>Palette</source>
        <translation>组件面板</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>问题（%1）</translation>
    </message>
</context>
<context>
    <name>netloom::ui::YamlPanel</name>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>What Save writes</source>
        <translation>保存时写入的内容</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>导出：%1</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the whole text</source>
        <translation>复制全部文本</translation>
    </message>
    <message>
        <source>Draw something or open a file, and its YAML shows here with each edit marked.</source>
        <translation>绘制内容或打开文件后，其 YAML 会显示在此处，并标出每次编辑。</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <extracomment>The name of a file that the last edit changed.</extracomment>
        <translation>%1（已更改）</translation>
    </message>
</context>
<context>
    <name>netloom::ui::YamlView</name>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
</context>
</TS>
