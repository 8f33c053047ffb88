<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Appearance</name>
    <message>
        <source>&amp;Workspace</source>
        <translation>工作区(&amp;W)</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Panels for drawing and checking a map</source>
        <translation>用于绘制和检查地图的面板</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>调试</translation>
    </message>
    <message>
        <source>Panels for following and diagnosing a plan</source>
        <translation>用于跟踪和诊断方案的面板</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Panels for comparing plans</source>
        <translation>用于对比方案的面板</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Panels for batches of maps, and duels with a solver</source>
        <translation>用于批量求解和对拍的面板</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>The puzzle&apos;s panels</source>
        <translation>谜题的面板</translation>
    </message>
    <message>
        <source>&amp;Lock Panels</source>
        <translation>锁定面板(&amp;L)</translation>
    </message>
    <message>
        <source>Unlocked panels have title bars, to drag or close them by</source>
        <translation>解锁后面板带有标题栏，可拖动或关闭</translation>
    </message>
    <message>
        <source>&amp;Reset Panels</source>
        <translation>重置面板(&amp;R)</translation>
    </message>
    <message>
        <source>Put this workspace&apos;s panels back as they were at first</source>
        <translation>把此工作区的面板恢复为初始布局</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>Dark on light</source>
        <translation>浅底深字</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Light on dark</source>
        <translation>深底浅字</translation>
    </message>
    <message>
        <source>&amp;Organisers&apos; Colours</source>
        <translation>组委会配色(&amp;O)</translation>
    </message>
    <message>
        <source>The board as the competition&apos;s screen shows it</source>
        <translation>按比赛屏幕上的样子显示棋盘</translation>
    </message>
    <message>
        <source>Main toolbar</source>
        <translation>主工具栏</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>实车</translation>
    </message>
    <message>
        <source>Panels for what a real car drove</source>
        <translation>查看实车行驶情况的面板</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>Autosave is not working, so save by hand. %1</source>
        <translation>自动保存失效，请手动保存。%1</translation>
    </message>
    <message>
        <source>Sokoscope did not close properly. Unsaved work on %1 was kept. %2</source>
        <translation>Sokoscope 上次未正常关闭。%1 中未保存的内容已保留。%2</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>%1 cannot be restored from %2. %3</source>
        <translation>无法从 %2 恢复 %1。%3</translation>
    </message>
</context>
<context>
    <name>Batch</name>
    <message>
        <source>It is not a run saved by batch --json.</source>
        <translation>这不是 batch --json 保存的结果。</translation>
    </message>
    <message>
        <source>Bad input</source>
        <translation>输入有误</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>Better (was: %1)</source>
        <translation>变好（原为 %1）</translation>
    </message>
    <message>
        <source>Worse (was: %1)</source>
        <translation>变差（原为 %1）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Bad input: %1</source>
        <translation>输入有误：%1</translation>
    </message>
    <message>
        <source>%1, returning</source>
        <translation>%1，含返航</translation>
    </message>
    <message>
        <source>%1 of %2 solved, %3 in all</source>
        <translation>已解出 %1/%2，共 %3</translation>
    </message>
    <message>
        <source>Result %1 has no valid “%2”.</source>
        <translation>第 %1 条结果缺少有效的“%2”。</translation>
    </message>
</context>
<context>
    <name>BatchPanel</name>
    <message>
        <source>Maps</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>A folder of maps, or a file with several</source>
        <translation>地图文件夹，或含多张地图的文件</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>求解力度</translation>
    </message>
    <message>
        <source>How much work to do on each map</source>
        <translation>每张地图的求解力度</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>优化目标</translation>
    </message>
    <message>
        <source>What to make least</source>
        <translation>优化目标</translation>
    </message>
    <message>
        <source>Recognition</source>
        <translation>识别</translation>
    </message>
    <message>
        <source>On maps with labels, drive a route that reads them first</source>
        <translation>对带标签的地图，先走识别路线</translation>
    </message>
    <message>
        <source>Solve a folder of maps on all cores. Each becomes a row that opens its plan.</source>
        <translation>用全部核心求解一个文件夹的地图。每张地图一行，可从中打开其方案。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>对比…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Solve a &amp;Folder of Maps…</source>
        <translation>求解地图文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose a folder, and solve every map in it</source>
        <translation>选择文件夹，求解其中的每张地图</translation>
    </message>
    <message>
        <source>Run &amp;Batch</source>
        <translation>运行批量求解(&amp;B)</translation>
    </message>
    <message>
        <source>Solve every map in the folder</source>
        <translation>求解文件夹中的每张地图</translation>
    </message>
    <message>
        <source>Stop Batch</source>
        <translation>停止批量求解</translation>
    </message>
    <message>
        <source>Stop, and keep the rows so far</source>
        <translation>停止，并保留已有的结果</translation>
    </message>
    <message>
        <source>&amp;Compare with a Saved Run…</source>
        <translation>与已保存的结果对比(&amp;C)…</translation>
    </message>
    <message>
        <source>Show which maps got worse since a run saved as JSON</source>
        <translation>与保存为 JSON 的结果相比，显示哪些地图变差了</translation>
    </message>
    <message>
        <source>&amp;Save Run…</source>
        <translation>保存结果(&amp;S)…</translation>
    </message>
    <message>
        <source>Save the table as JSON, to compare with later, or as CSV</source>
        <translation>把表格保存为 JSON（供以后对比）或 CSV</translation>
    </message>
    <message>
        <source>Batch results</source>
        <translation>批量求解结果</translation>
    </message>
    <message>
        <source>Solve a Folder of Maps</source>
        <translation>求解地图文件夹</translation>
    </message>
    <message>
        <source>There are no maps in that folder.</source>
        <translation>该文件夹中没有地图。</translation>
    </message>
    <message>
        <source>Compare with a Saved Run</source>
        <translation>与已保存的结果对比</translation>
    </message>
    <message>
        <source>Saved runs (*.json)</source>
        <translation>已保存的结果 (*.json)</translation>
    </message>
    <message>
        <source>Save Run</source>
        <translation>保存结果</translation>
    </message>
    <message>
        <source>JSON, to compare with later (*.json);;CSV (*.csv)</source>
        <translation>JSON，供以后对比 (*.json);;CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批量</translation>
    </message>
</context>
<context>
    <name>BoardFinder</name>
    <message>
        <source>The board is cut off by the edge of the picture. Take one that shows all of it, with its border.</source>
        <translation>棋盘被图片边缘截断了。请换一张能看到整个棋盘及其外墙的图片。</translation>
    </message>
    <message>
        <source>Too much of the board in the picture is covered or unclear.</source>
        <translation>图片中的棋盘被遮挡或看不清的部分太多。</translation>
    </message>
    <message>
        <source>No board was found in the picture. It must show all of the organisers&apos; board: a blue floor with grey walls all round it, 12 cells by 16.</source>
        <translation>图片中没有找到棋盘。图片须包含组委会的整个棋盘：蓝色地面，四周是灰色的墙，12×16 格。</translation>
    </message>
</context>
<context>
    <name>BoardViewMenu</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom in. The wheel zooms at the pointer</source>
        <translation>放大。滚轮以指针为中心缩放</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>&amp;Fit Board</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Fit the board to the window</source>
        <translation>让棋盘适应窗口大小</translation>
    </message>
    <message>
        <source>Current Chapter</source>
        <translation>当前章节</translation>
    </message>
    <message>
        <source>The part of the path that goes on from the playhead</source>
        <translation>路径中从播放头起接下来的那一段</translation>
    </message>
    <message>
        <source>Whole Path</source>
        <translation>完整路径</translation>
    </message>
    <message>
        <source>All other chapters too, faintly</source>
        <translation>同时淡淡地画出其他所有章节</translation>
    </message>
    <message>
        <source>Box %1, number %2 on the command line</source>
        <translation>箱子 %1，命令行中的编号为 %2</translation>
    </message>
    <message>
        <source>Exit %1, number %2 on the command line</source>
        <translation>目的地 %1，命令行中的编号为 %2</translation>
    </message>
    <message>
        <source>Bomb %1, number %2 on the command line</source>
        <translation>炸弹 %1，命令行中的编号为 %2</translation>
    </message>
</context>
<context>
    <name>CellListText</name>
    <message>
        <source>“%1” is no list of cells, such as (1, 5) (1, 6).</source>
        <translation>“%1”不是格子列表，应写成 (1, 5) (1, 6) 这样。</translation>
    </message>
</context>
<context>
    <name>CellLists</name>
    <message>
        <source>Line %1: The cell (%2, %3) is not inside the border.</source>
        <translation>第 %1 行：格子 (%2, %3) 不在外墙以内。</translation>
    </message>
    <message>
        <source>Line %1: The cell (%2, %3) is in two lists.</source>
        <translation>第 %1 行：格子 (%2, %3) 同时出现在两个列表中。</translation>
    </message>
    <message>
        <source>Each pair was read as row and column, on a grid of %1×%2.</source>
        <translation>每对数字按行、列读取，网格为 %1×%2。</translation>
    </message>
    <message>
        <source>Each pair was read as x and y, on a grid of %1×%2.</source>
        <translation>每对数字按 x、y 读取，网格为 %1×%2。</translation>
    </message>
    <message>
        <source>They also fit another way, so check the map.</source>
        <translation>换一种读法也说得通，请核对地图。</translation>
    </message>
</context>
<context>
    <name>CellText</name>
    <message>
        <source>Box %1</source>
        <translation>箱子 %1</translation>
    </message>
    <message>
        <source>Box %1 (label %2)</source>
        <translation>箱子 %1（标签 %2）</translation>
    </message>
    <message>
        <source>Exit %1</source>
        <translation>目的地 %1</translation>
    </message>
    <message>
        <source>Exit %1 (label %2)</source>
        <translation>目的地 %1（标签 %2）</translation>
    </message>
    <message>
        <source>No blast harms the border, and no bomb can be pushed into it.</source>
        <translation>外墙不会被炸毁，炸弹也不能推向外墙。</translation>
    </message>
    <message>
        <source>Bombs that can be pushed into it: %1.</source>
        <translation>能推到此墙的炸弹：%1。</translation>
    </message>
    <message>
        <source>Walls that a blast here removes: %1.</source>
        <translation>在此爆破可炸掉的墙：%1。</translation>
    </message>
    <message>
        <source>Bombs that can remove it by hitting a wall nearby: %1.</source>
        <translation>撞击附近的墙即可炸掉此墙的炸弹：%1。</translation>
    </message>
    <message>
        <source>Only a chain of blasts might remove it.</source>
        <translation>只有连续爆破才可能炸掉此墙。</translation>
    </message>
    <message>
        <source>No bomb can remove it.</source>
        <translation>没有炸弹能炸掉此墙。</translation>
    </message>
    <message>
        <source>The car can drive here.</source>
        <translation>小车可以开到这里。</translation>
    </message>
    <message>
        <source>The car must push something to get here.</source>
        <translation>小车必须推开物体才能到这里。</translation>
    </message>
    <message>
        <source>The car can get here only after a blast.</source>
        <translation>小车只有在爆破之后才能到这里。</translation>
    </message>
    <message>
        <source>The car can never get here.</source>
        <translation>小车永远到不了这里。</translation>
    </message>
    <message>
        <source>%1: dead here, as it could reach no exit.</source>
        <translation>%1：在此即死锁，到不了任何目的地。</translation>
    </message>
    <message>
        <source>%1: turns from here to an exit, alone: %2.</source>
        <translation>%1：单独从这里推到目的地需转向 %2 次。</translation>
    </message>
    <message>
        <source>%1: needs a blast to reach an exit from here.</source>
        <translation>%1：从这里到目的地需要爆破。</translation>
    </message>
    <message>
        <source>Inner wall</source>
        <translation>内墙</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>外墙</translation>
    </message>
    <message>
        <source>Bomb %1</source>
        <translation>炸弹 %1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1，位于%2 上</translation>
    </message>
    <message>
        <source>Walls that it can be pushed into: %1.</source>
        <translation>它能撞到的墙：%1。</translation>
    </message>
</context>
<context>
    <name>ChapterRows</name>
    <message>
        <source>left out</source>
        <translation>省去</translation>
    </message>
    <message>
        <source>extra</source>
        <translation>多出</translation>
    </message>
    <message>
        <source>%1 turns · %2 s</source>
        <translation>%1 次转向 · %2 秒</translation>
    </message>
    <message>
        <source>same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>same cost</source>
        <translation>代价相同</translation>
    </message>
    <message>
        <source>↑ earlier</source>
        <translation>↑ 提前</translation>
    </message>
    <message>
        <source>↓ later</source>
        <translation>↓ 推后</translation>
    </message>
    <message>
        <source>%1 turn · %2 s</source>
        <translation>%1 次转向 · %2 秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>ConstraintFaults</name>
    <message>
        <source>The order names box %1, but the map&apos;s boxes count from 0 and there are %2.</source>
        <translation>顺序中有箱子 %1，但地图的箱子从 0 开始编号，共 %2 个。</translation>
    </message>
    <message>
        <source>There is no bomb %1: the map&apos;s bombs count from 0, and there are %2.</source>
        <translation>没有炸弹 %1：地图的炸弹从 0 开始编号，共 %2 个。</translation>
    </message>
    <message>
        <source>Bomb %1 cannot be pushed into %2, which is no inner wall.</source>
        <translation>炸弹 %1 不能推入 %2，那里不是内墙。</translation>
    </message>
</context>
<context>
    <name>ContestOverlay</name>
    <message>
        <source>Start zone</source>
        <translation>发车区</translation>
    </message>
    <message>
        <source>Read from the start zone</source>
        <translation>在发车区识别</translation>
    </message>
    <message>
        <source>Contest</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Under contest rules: the start zone, and the boxes that are given up</source>
        <translation>比赛规则下的发车区，以及被放弃的箱子</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>+%1 s</source>
        <translation>+%1 秒</translation>
    </message>
</context>
<context>
    <name>ContestSet</name>
    <message>
        <source>Any box to any exit</source>
        <translation>任意箱子到任意目的地</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>带标签</translation>
    </message>
    <message>
        <source>Labels and bombs</source>
        <translation>带标签和炸弹</translation>
    </message>
</context>
<context>
    <name>ContestSwitch</name>
    <message>
        <source>Contest R&amp;ules</source>
        <translation>比赛规则(&amp;U)</translation>
    </message>
    <message>
        <source>A mecanum car, the least time, an open return, no read from the start zone, and the best score if a box must be left</source>
        <translation>麦轮车、用时最短、返航时内墙消失、不在发车区识别；必须放弃箱子时，求最好成绩</translation>
    </message>
    <message>
        <source>Contest rules are on, for every map. The robot is “%1”.</source>
        <translation>已对所有地图启用比赛规则。车型为“%1”。</translation>
    </message>
    <message>
        <source>Contest rules are off. The robot is “%1”.</source>
        <translation>已关闭比赛规则。车型为“%1”。</translation>
    </message>
</context>
<context>
    <name>CostText</name>
    <message>
        <source>1 turn</source>
        <translation>1 次转向</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation>%1 次转向</translation>
    </message>
    <message>
        <source>%1, %2 step</source>
        <translation>%1，%2 步</translation>
    </message>
    <message>
        <source>%1, %2 steps</source>
        <translation>%1，%2 步</translation>
    </message>
    <message>
        <source>%1, %2 blast</source>
        <translation>%1，%2 次爆破</translation>
    </message>
    <message>
        <source>%1, %2 blasts</source>
        <translation>%1，%2 次爆破</translation>
    </message>
    <message>
        <source>The plan after recognition is proved best.</source>
        <translation>已证明识别之后的方案最优。</translation>
    </message>
    <message>
        <source>The plan is proved best.</source>
        <translation>已证明此方案最优。</translation>
    </message>
    <message>
        <source>The plan is not proved best.</source>
        <translation>未证明此方案最优。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>1 step</source>
        <translation>1 步</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 步</translation>
    </message>
    <message>
        <source>No plan that begins with this route has fewer than %1, recognition included.</source>
        <translation>以这条路线开头的方案，含识别在内都不少于 %1。</translation>
    </message>
    <message>
        <source>No plan has fewer than %1.</source>
        <translation>任何方案都不少于 %1。</translation>
    </message>
    <message>
        <source>With %1: %2</source>
        <translation>假如%1：%2</translation>
    </message>
    <message>
        <source>1 leg</source>
        <translation>1 段</translation>
    </message>
    <message>
        <source>%1 legs</source>
        <translation>%1 段</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>seconds, then legs</comment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Driving</source>
        <translation>行驶</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>启停</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>识别</translation>
    </message>
    <message>
        <source>Blasting</source>
        <translation>爆破</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>，</translation>
    </message>
    <message>
        <source>The objective was “%1”, so a faster plan may exist.</source>
        <translation>优化目标是“%1”，因此可能还有更快的方案。</translation>
    </message>
</context>
<context>
    <name>Dialect</name>
    <message>
        <source>Standard symbols</source>
        <translation>标准符号</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>字母</translation>
    </message>
    <message>
        <source>Numbers (2 exit, 3 box)</source>
        <translation>数字（2 目的地，3 箱子）</translation>
    </message>
    <message>
        <source>Numbers (2 box, 3 exit)</source>
        <translation>数字（2 箱子，3 目的地）</translation>
    </message>
    <message>
        <source>Classic Sokoban (XSB)</source>
        <translation>经典推箱子（XSB）</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>It gave no answer within %1 s.</source>
        <translation>%1 秒内没有给出答案。</translation>
    </message>
    <message>
        <source>It printed more than %1 KiB and was stopped.</source>
        <translation>输出超过 %1 KiB，已被终止。</translation>
    </message>
    <message>
        <source>It exited with status %1.</source>
        <translation>以退出码 %1 结束。</translation>
    </message>
    <message>
        <source>It crashed (code %1).</source>
        <translation>程序崩溃（代码 %1）。</translation>
    </message>
    <message>
        <source>Its last error line: %1</source>
        <translation>最后一行错误输出：%1</translation>
    </message>
    <message>
        <source>The solver “%1” cannot be started: %2</source>
        <translation>无法启动求解器“%1”：%2</translation>
    </message>
    <message>
        <source>That form of map cannot hold labels. Put {box_labels} and {exit_labels} in the command.</source>
        <translation>该地图格式无法包含标签。请在命令中加入 {box_labels} 和 {exit_labels}。</translation>
    </message>
    <message>
        <source>The command asks for labels, but labels are not switched on.</source>
        <translation>命令需要标签，但标签未启用。</translation>
    </message>
    <message>
        <source>A map without bombs cannot need them.</source>
        <translation>没有炸弹的地图不可能必须用炸弹。</translation>
    </message>
    <message>
        <source>The rotation game is played on generated boards, not on maps.</source>
        <translation>旋转游戏使用生成的棋盘，不使用地图。</translation>
    </message>
    <message>
        <source>There are no maps to try.</source>
        <translation>没有可测试的地图。</translation>
    </message>
    <message>
        <source>seed %1, no. %2</source>
        <translation>种子 %1，第 %2 张</translation>
    </message>
    <message>
        <source>Illegal path</source>
        <translation>非法路径</translation>
    </message>
    <message>
        <source>False “no solution”</source>
        <translation>误报无解</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>Worse plan</source>
        <translation>方案较差</translation>
    </message>
    <message>
        <source>cases: %1</source>
        <translation>数据 %1 组</translation>
    </message>
    <message>
        <source>boxes: %1, bombs: %2, walls: %3</source>
        <translation>箱子 %1，炸弹 %2，墙 %3</translation>
    </message>
    <message>
        <source>%1 of %2 passed</source>
        <translation>通过 %1/%2</translation>
    </message>
    <message>
        <source>Findings: %1</source>
        <translation>问题：%1</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>跳过：%1</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>无法创建文件夹。</translation>
    </message>
    <message>
        <source>It printed “%1”, in which step %2 is not one of U, D, L and R.</source>
        <translation>输出为“%1”，其中第 %2 步不是 U、D、L、R 之一。</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>The map has unread labels.</source>
        <translation>地图中有未识别的标签。</translation>
    </message>
    <message>
        <source>Case %1: %2 It printed “%3” and “%4”; the answer is “%5” and “%6”.</source>
        <translation>第 %1 组：%2输出为“%3”和“%4”；正确答案是“%5”和“%6”。</translation>
    </message>
    <message>
        <source>There is no answer.</source>
        <translation>没有给出答案。</translation>
    </message>
    <message>
        <source>A move is not one of A to H.</source>
        <translation>有一步不是 A 到 H 之一。</translation>
    </message>
    <message>
        <source>The moves do not solve the board.</source>
        <translation>这些走法没有解开棋盘。</translation>
    </message>
    <message>
        <source>The centre digit is wrong.</source>
        <translation>中心数字不对。</translation>
    </message>
    <message>
        <source>The solution is not the shortest.</source>
        <translation>不是最短解。</translation>
    </message>
    <message>
        <source>The solution is not the first in dictionary order.</source>
        <translation>不是字典序最小的解。</translation>
    </message>
    <message>
        <source>It printed more than two lines for each case.</source>
        <translation>每组数据的输出超过了两行。</translation>
    </message>
    <message>
        <source>The solver&apos;s command has a quote that is not closed.</source>
        <translation>求解器命令中有未闭合的引号。</translation>
    </message>
    <message>
        <source>The solver&apos;s command is empty.</source>
        <translation>求解器命令为空。</translation>
    </message>
    <message>
        <source>It found no solution, but there is one of %1.</source>
        <translation>报告无解，但存在 %1的解。</translation>
    </message>
    <message>
        <source>That form of map cannot hold bombs.</source>
        <translation>这种地图格式无法表示炸弹。</translation>
    </message>
    <message>
        <source>Write {%1} in the command in lower case.</source>
        <translation>命令中的 {%1} 必须小写。</translation>
    </message>
    <message>
        <source>The map has no labels.</source>
        <translation>地图没有标签。</translation>
    </message>
    <message>
        <source>Unreadable answer</source>
        <translation>答案无法读取</translation>
    </message>
    <message>
        <source>Sokoscope could not read the answer “%1”. %2</source>
        <translation>Sokoscope 无法读取答案“%1”。%2</translation>
    </message>
    <message>
        <source>Bad route</source>
        <translation>路线有误</translation>
    </message>
    <message>
        <source>Better than Sokoscope&apos;s: %1</source>
        <translation>优于 Sokoscope 的方案：%1</translation>
    </message>
    <message>
        <source>Maps played without their labels: %1</source>
        <translation>未使用其标签的地图：%1</translation>
    </message>
    <message>
        <source>Your plan takes %1; Sokoscope&apos;s takes %2.</source>
        <translation>你的方案需要 %1；Sokoscope 的方案需要 %2。</translation>
    </message>
    <message>
        <source>Your plan takes %1 s; Sokoscope&apos;s takes %2 s.</source>
        <translation>你的方案需要 %1 秒；Sokoscope 的方案需要 %2 秒。</translation>
    </message>
    <message>
        <source>The route never reads %1.</source>
        <translation>路线始终没有识别 %1。</translation>
    </message>
    <message>
        <source>It delivers a box before it has read enough labels.</source>
        <translation>它还没识别足够的标签就送达了箱子。</translation>
    </message>
    <message>
        <source>With box labels %1 and exit labels %2, step %3 of the route loses a solvable map.</source>
        <translation>箱子标签为 %1、目的地标签为 %2 时，路线的第 %3 步使本来有解的地图变得无解。</translation>
    </message>
    <message>
        <source>Sokoscope&apos;s planner finished your route. %1</source>
        <translation>你的路线已由 Sokoscope 的规划器补完。%1</translation>
    </message>
    <message>
        <source>Your plan</source>
        <translation>你的方案</translation>
    </message>
    <message>
        <source>Sokoscope&apos;s plan</source>
        <translation>Sokoscope 的方案</translation>
    </message>
    <message>
        <source>It found no solution.</source>
        <translation>它没有找到解。</translation>
    </message>
    <message>
        <source>A batch file could take the labels “%1” for a command. Rename them, or name your program itself instead of the batch file.</source>
        <translation>批处理文件可能把标签“%1”当作命令执行。请给标签改名，或者不用批处理文件，直接运行你的程序。</translation>
    </message>
</context>
<context>
    <name>DuelPanel</name>
    <message>
        <source>Run &amp;Duel</source>
        <translation>开始对拍(&amp;D)</translation>
    </message>
    <message>
        <source>Stop Duel</source>
        <translation>停止对拍</translation>
    </message>
    <message>
        <source>Stop, and keep the findings so far</source>
        <translation>停止，并保留已发现的问题</translation>
    </message>
    <message>
        <source>Choose Your So&amp;lver…</source>
        <translation>选择你的求解器(&amp;L)…</translation>
    </message>
    <message>
        <source>Pick your solver&apos;s program or Python script</source>
        <translation>选择你的求解器程序或 Python 脚本</translation>
    </message>
    <message>
        <source>Duel the &amp;Example Solver</source>
        <translation>与示例求解器对拍(&amp;E)</translation>
    </message>
    <message>
        <source>Try a duel on a deliberately naive solver</source>
        <translation>用一个故意写得很简陋的求解器试试对拍</translation>
    </message>
    <message>
        <source>Save F&amp;indings…</source>
        <translation>保存发现的问题(&amp;I)…</translation>
    </message>
    <message>
        <source>Save each finding&apos;s map, and the plans, in a folder</source>
        <translation>把每个问题的地图和方案保存到文件夹</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Found on</source>
        <translation>所在地图</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Give the command that runs your solver. Each map on which it fails is shrunk and listed here.</source>
        <translation>请给出运行你的求解器的命令。每张出错的地图都会缩减后列在这里。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Choose Your Solver</source>
        <translation>选择你的求解器</translation>
    </message>
    <message>
        <source>The example, %1, is not beside this program.</source>
        <translation>本程序所在的文件夹中没有示例 %1。</translation>
    </message>
    <message>
        <source>Save Findings</source>
        <translation>保存发现的问题</translation>
    </message>
    <message>
        <source>Saved the findings in %1.</source>
        <translation>发现的问题已保存到 %1。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2</source>
        <translation>已停止，完成 %1/%2</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>对拍</translation>
    </message>
    <message>
        <source>Run your solver against Sokoscope&apos;s, and shrink each map on which it fails</source>
        <translation>让你的求解器与 Sokoscope 对拍，并缩减每张使它出错的地图</translation>
    </message>
    <message>
        <source>&amp;Recheck Findings</source>
        <translation>复查问题(&amp;R)</translation>
    </message>
    <message>
        <source>Run your solver again on the maps of the findings, to see which are fixed</source>
        <translation>在出问题的地图上再次运行你的求解器，看看哪些已修复</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Recheck</source>
        <translation>复查</translation>
    </message>
    <message>
        <source>Unshrunk</source>
        <translation>缩减前</translation>
    </message>
    <message>
        <source>Open each finding on the map as it was before shrinking</source>
        <translation>在缩减之前的地图上打开每个问题</translation>
    </message>
    <message>
        <source>Unsaved Findings</source>
        <translation>问题尚未保存</translation>
    </message>
    <message>
        <source>Save the duel&apos;s findings?</source>
        <translation>要保存对拍发现的问题吗？</translation>
    </message>
    <message>
        <source>A new duel replaces the findings, which are not saved.</source>
        <translation>新的对拍会替换现有问题，而它们尚未保存。</translation>
    </message>
    <message>
        <source>Save first…</source>
        <translation>先保存…</translation>
    </message>
    <message>
        <source>Recheck them</source>
        <translation>复查它们</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>替换它们</translation>
    </message>
    <message>
        <source>Fixed: %1 of %2</source>
        <translation>已修复：%1/%2</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Cut the selected cells</source>
        <translation>剪切所选格子</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the selected cells, or the whole map, as text</source>
        <translation>把所选格子或整张地图复制为文本</translation>
    </message>
    <message>
        <source>The map is on the clipboard.</source>
        <translation>地图已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The selected cells are on the clipboard.</source>
        <translation>所选格子已复制到剪贴板。</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Erase the selected cells</source>
        <translation>擦除所选格子</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select the whole map</source>
        <translation>选中整张地图</translation>
    </message>
    <message>
        <source>Paste cells at the cursor, or open a whole map or a picture from the clipboard</source>
        <translation>在光标处粘贴格子，或打开剪贴板中的整张地图或图片</translation>
    </message>
    <message>
        <source>There is no text or picture on the clipboard.</source>
        <translation>剪贴板中没有文本或图片。</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Find why a plan fails</source>
        <translation>查明方案为何失败</translation>
    </message>
    <message>
        <source>See a path&apos;s illegal step, and the earlier one that lost the map.</source>
        <translation>找出非法的一步，以及更早就导致地图无解的那一步。</translation>
    </message>
    <message>
        <source>Compare plans</source>
        <translation>对比方案</translation>
    </message>
    <message>
        <source>Play two plans side by side, and see where turns are won.</source>
        <translation>并排播放两个方案，看看转向省在哪里。</translation>
    </message>
    <message>
        <source>Design a map</source>
        <translation>设计地图</translation>
    </message>
    <message>
        <source>Paint walls and boxes, with a verdict that follows each edit.</source>
        <translation>画墙、放箱子，每改一次都能立刻看到结论。</translation>
    </message>
    <message>
        <source>One plan has the fewest turns, and the other the fewest steps. Space plays both. Click a row of Differences to see where each wins.</source>
        <translation>一个方案转向最少，另一个步数最少。按空格键同时播放；点击“差异”面板中的一行，看看各自省在哪里。</translation>
    </message>
    <message>
        <source>The verdict below follows each edit. Right-click the bomb to erase it, and Problems says why the map is lost. Ctrl+Z undoes, and W paints walls.</source>
        <translation>下方的结论随每次修改更新。右键点击炸弹把它擦掉，“问题”面板会说明地图为何无解。按 Ctrl+Z 撤销，按 W 画墙。</translation>
    </message>
    <message>
        <source>The illegal step is red, but the map was lost earlier, at the amber one. Click that finding in Diagnosis to go there, then try Repair.</source>
        <translation>红色是非法的一步，但早在琥珀色的那一步就已无解。在“诊断”面板中点击那条结论即可跳过去，再试试“修复”。</translation>
    </message>
</context>
<context>
    <name>ExitWords</name>
    <message>
        <source>A program that it needs was not found (status %1).</source>
        <translation>找不到它所需的程序（退出状态 %1）。</translation>
    </message>
    <message>
        <source>A DLL that it needs is missing. Copy your compiler&apos;s DLLs, such as libstdc++-6.dll, into its folder, or link it with -static.</source>
        <translation>缺少它所需的 DLL。请把编译器自带的 DLL（如 libstdc++-6.dll）复制到它所在的文件夹，或者链接时加上 -static。</translation>
    </message>
    <message>
        <source>It found a wrong version of a DLL that it needs. Copy your compiler&apos;s DLLs into its folder, or link it with -static.</source>
        <translation>它所需的 DLL 版本不对。请把编译器自带的 DLL 复制到它所在的文件夹，或者链接时加上 -static。</translation>
    </message>
    <message>
        <source>It crashed on a bad pointer or index (0xC0000005).</source>
        <translation>因指针无效或下标越界而崩溃（0xC0000005）。</translation>
    </message>
    <message>
        <source>It crashed on a division by zero (0xC0000094).</source>
        <translation>因除以零而崩溃（0xC0000094）。</translation>
    </message>
    <message>
        <source>It crashed when its stack overflowed (0xC00000FD).</source>
        <translation>因栈溢出而崩溃（0xC00000FD）。</translation>
    </message>
    <message>
        <source>It crashed on a damaged heap (0xC0000374).</source>
        <translation>因堆被破坏而崩溃（0xC0000374）。</translation>
    </message>
    <message>
        <source>It aborted, or overran an array on its stack (0xC0000409).</source>
        <translation>程序主动中止，或栈上的数组越界（0xC0000409）。</translation>
    </message>
</context>
<context>
    <name>FairnessText</name>
    <message>
        <source>The bomb at %1 is needed: without it the map cannot be solved.</source>
        <translation>%1 处的炸弹是必需的：没有它地图无解。</translation>
    </message>
    <message>
        <source>The bomb at %1 is needed under %2 of the %3 solvable labellings.</source>
        <translation>%1 处的炸弹在 %3 种有解的标签分配中，有 %2 种是必需的。</translation>
    </message>
    <message>
        <source>The bomb at %1 is useless: while the rest stays, the map is solved as well without it.</source>
        <translation>%1 处的炸弹没有用处：其余不变时，去掉它结果一样好。</translation>
    </message>
    <message>
        <source>The bomb at %1 cannot be judged until the map has a plan.</source>
        <translation>地图有方案之后，才能评判 %1 处的炸弹。</translation>
    </message>
    <message>
        <source>The bomb at %1 may be needed: without it no plan was found, but none is ruled out.</source>
        <translation>%1 处的炸弹可能是必需的：去掉它后未找到方案，但也未证明无解。</translation>
    </message>
    <message>
        <source>no bomb needed</source>
        <translation>无需炸弹</translation>
    </message>
    <message>
        <source>%1 to %2 bombs needed</source>
        <translation>需要 %1 到 %2 个炸弹</translation>
    </message>
    <message>
        <source>1 bomb needed</source>
        <translation>需要 1 个炸弹</translation>
    </message>
    <message>
        <source>%1 bombs needed</source>
        <translation>需要 %1 个炸弹</translation>
    </message>
    <message>
        <source>Remove the wall at %1</source>
        <translation>移除 %1 处的墙</translation>
    </message>
    <message>
        <source>Add a bomb at %1</source>
        <translation>在 %1 处添加炸弹</translation>
    </message>
    <message>
        <source>Remove the bomb at %1</source>
        <translation>移除 %1 处的炸弹</translation>
    </message>
    <message>
        <source>Add a wall at %1 for a bomb to hit</source>
        <translation>在 %1 处添加一面墙供炸弹撞击</translation>
    </message>
    <message>
        <source>Move the box from %1 to %2</source>
        <translation>把箱子从 %1 移到 %2</translation>
    </message>
    <message>
        <source>Move the exit from %1 to %2</source>
        <translation>把目的地从 %1 移到 %2</translation>
    </message>
    <message>
        <source>Not fair: its only labelling cannot be solved.</source>
        <translation>不公平：唯一的标签分配无解。</translation>
    </message>
    <message>
        <source>Not fair: %1 of %2 labellings cannot be solved.</source>
        <translation>不公平：%2 种标签分配中有 %1 种无解。</translation>
    </message>
    <message>
        <source>Not known: no plan was found for %1 of %2 labellings.</source>
        <translation>尚不确定：%2 种标签分配中有 %1 种未找到方案。</translation>
    </message>
    <message>
        <source>Not fair: under %1 of %2 labellings the car does not get home.</source>
        <translation>不公平：%2 种标签分配中有 %1 种无法返航。</translation>
    </message>
    <message>
        <source>Fair so far: all %1 labellings tried, out of %L2, can be solved.</source>
        <translation>目前公平：共 %L2 种标签分配，已试的 %1 种都有解。</translation>
    </message>
    <message>
        <source>Fair: its only labelling can be solved.</source>
        <translation>公平：唯一的标签分配有解。</translation>
    </message>
    <message>
        <source>Fair: all %1 labellings can be solved.</source>
        <translation>公平：全部 %1 种标签分配都有解。</translation>
    </message>
    <message>
        <source>No way home</source>
        <translation>无法返航</translation>
    </message>
    <message>
        <source>The bomb at %1 is only helpful: the map can be solved without this one, but not as well.</source>
        <translation>%1 处的炸弹只是有帮助：少了这一个仍可解，但方案更差。</translation>
    </message>
    <message>
        <source>The bomb at %1 is only helpful: the map can be solved without this one. Turns saved: up to %2.</source>
        <translation>%1 处的炸弹只是有帮助：少了这一个仍可解。最多可节省 %2 次转向。</translation>
    </message>
    <message>
        <source>Turns with recognition: best %1, worst %2, spread %3.</source>
        <translation>转向次数（含识别）：最少 %1，最多 %2，相差 %3。</translation>
    </message>
    <message>
        <source>Turns without recognition: best %1, worst %2, spread %3.</source>
        <translation>转向次数（不含识别）：最少 %1，最多 %2，相差 %3。</translation>
    </message>
    <message>
        <source>Time with recognition: best %1, worst %2, spread %3.</source>
        <translation>用时（含识别）：最短 %1，最长 %2，相差 %3。</translation>
    </message>
    <message>
        <source>Time without recognition: best %1, worst %2, spread %3.</source>
        <translation>用时（不含识别）：最短 %1，最长 %2，相差 %3。</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>%1 is open in a tab, so an export never overwrites it. Choose another name.</source>
        <translation>%1 已在选项卡中打开，导出不会覆盖它。请换一个名字。</translation>
    </message>
</context>
<context>
    <name>GeneratorText</name>
    <message>
        <source>Any style</source>
        <translation>任意风格</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>走廊</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>孤岛</translation>
    </message>
    <message>
        <source>A map has 1 to %1 boxes.</source>
        <translation>地图应有 1 到 %1 个箱子。</translation>
    </message>
    <message>
        <source>A map has 0 to %1 bombs.</source>
        <translation>地图应有 0 到 %1 个炸弹。</translation>
    </message>
    <message>
        <source>Bombs cannot be needed on a map that has none.</source>
        <translation>没有炸弹的地图不可能必须用炸弹。</translation>
    </message>
    <message>
        <source>The fewest turns must not be more than the most.</source>
        <translation>转向次数的下限不能大于上限。</translation>
    </message>
    <message>
        <source>The map to keep has a hole in its border.</source>
        <translation>要保留的地图外墙有缺口。</translation>
    </message>
    <message>
        <source>The map to keep has more than one car.</source>
        <translation>要保留的地图有不止一辆小车。</translation>
    </message>
    <message>
        <source>The map to keep already has more boxes or exits than were asked for.</source>
        <translation>要保留的地图中，箱子或目的地已多于所要求的数量。</translation>
    </message>
    <message>
        <source>The map to keep already has more bombs than were asked for.</source>
        <translation>要保留的地图中，炸弹已多于所要求的数量。</translation>
    </message>
    <message>
        <source>The map to keep has too little floor for what is to be added.</source>
        <translation>要保留的地图空地太少，放不下要添加的内容。</translation>
    </message>
    <message>
        <source>No further map with these settings was found. Try a wider range of turns, other counts of boxes and bombs, or keeping less.</source>
        <translation>按这些设置找不到更多地图。请放宽转向范围、改变箱子和炸弹的数量，或少保留一些内容。</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Edit mode</source>
        <translation>编辑模式</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move the cursor. With Shift they select, and with Ctrl they move the piece or the selection.</source>
        <translation>移动光标。按住 Shift 为选择，按住 Ctrl 为移动元素或选区。</translation>
    </message>
    <message>
        <source>Place wall, floor, car, box, exit, bomb, or the car on an exit.</source>
        <translation>放置墙、空地、小车、箱子、目的地、炸弹或目的地上的小车。</translation>
    </message>
    <message>
        <source>Label the box or exit under the cursor.</source>
        <translation>为光标处的箱子或目的地设置标签。</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Use the tool at the cursor. A line, a rectangle or a drag ends with a second Enter.</source>
        <translation>在光标处使用工具。直线、矩形或拖动在第二次按 Enter 时结束。</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>鼠标右键</translation>
    </message>
    <message>
        <source>Erase.</source>
        <translation>擦除。</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Zoom at the pointer. The middle button, or Ctrl with the left one, pans.</source>
        <translation>以指针为中心缩放。中键或 Ctrl+左键可平移。</translation>
    </message>
    <message>
        <source>Replay mode</source>
        <translation>回放模式</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>左、右方向键</translation>
    </message>
    <message>
        <source>Step.</source>
        <translation>单步。</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>上、下方向键</translation>
    </message>
    <message>
        <source>Jump by turn.</source>
        <translation>按转向跳转。</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page Up、Page Down</translation>
    </message>
    <message>
        <source>Jump by event.</source>
        <translation>按事件跳转。</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Home、End</translation>
    </message>
    <message>
        <source>Go to the start or the end.</source>
        <translation>跳到开头或结尾。</translation>
    </message>
    <message>
        <source>Drive mode</source>
        <translation>驾驶模式</translation>
    </message>
    <message>
        <source>Move the car, and push what is in its way.</source>
        <translation>移动小车，并推动挡路的物体。</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keyboard and Mouse</source>
        <translation>键盘与鼠标</translation>
    </message>
    <message>
        <source>About Sokoscope</source>
        <translation>关于 Sokoscope</translation>
    </message>
    <message>
        <source>Sokoscope %1

A map editor and visual debugger for Sokoban with bombs.
Built with Qt %2.</source>
        <translation>Sokoscope %1

带炸弹推箱子的地图编辑器与可视化调试器。
基于 Qt %2 构建。</translation>
    </message>
    <message>
        <source>&amp;Keyboard and Mouse</source>
        <translation>键盘与鼠标(&amp;K)</translation>
    </message>
    <message>
        <source>What each key does in each mode</source>
        <translation>各模式下每个按键的作用</translation>
    </message>
    <message>
        <source>&amp;About Sokoscope</source>
        <translation>关于 Sokoscope(&amp;A)</translation>
    </message>
    <message>
        <source>The version</source>
        <translation>版本信息</translation>
    </message>
</context>
<context>
    <name>HomeTool</name>
    <message>
        <source>Set the return cell</source>
        <translation>设置返航点</translation>
    </message>
</context>
<context>
    <name>ImportControls</name>
    <message>
        <source>Read as: %1.</source>
        <translation>读取方式：%1。</translation>
    </message>
    <message>
        <source>Add a border</source>
        <translation>添加外墙</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>读取方式</translation>
    </message>
    <message>
        <source>Correct the dialect, the orientation or the border</source>
        <translation>更正符号集、方向或外墙</translation>
    </message>
    <message>
        <source>Which map of the file</source>
        <translation>文件中的哪张地图</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>顺时针</translation>
    </message>
    <message>
        <source>Anticlockwise</source>
        <translation>逆时针</translation>
    </message>
    <message>
        <source>Turn the grid clockwise</source>
        <translation>将网格顺时针旋转</translation>
    </message>
    <message>
        <source>Turn the grid anticlockwise, as a copy of the organisers&apos; screen needs</source>
        <translation>将网格逆时针旋转，照组委会屏幕抄下的地图需要这样转</translation>
    </message>
</context>
<context>
    <name>Interpreter</name>
    <message>
        <source>The grid has no border, so one was added.</source>
        <translation>网格没有外墙，已自动加上。</translation>
    </message>
    <message>
        <source>The map has %1 columns and %2 rows; the most is %3 by %4.</source>
        <translation>地图有 %1 列、%2 行；最大为 %3×%4。</translation>
    </message>
    <message>
        <source>The symbol “%1” at %2 means nothing in the dialect %3.</source>
        <translation>%2 处的符号“%1”在符号集 %3 中没有含义。</translation>
    </message>
    <message>
        <source>A box on its goal counts as delivered, which leaves floor at %1.</source>
        <translation>已在目的地上的箱子视为送达，因此 %1 处为空地。</translation>
    </message>
    <message>
        <source>This looks like classic Sokoban text (XSB), where the * at %1 is a box on its goal, not a bomb. Choose the dialect: xsb counts it as delivered, standard reads a bomb.</source>
        <translation>这像是经典推箱子文本（XSB），其中 %1 处的 * 是目的地上的箱子而不是炸弹。请选择符号集：xsb 视其为已送达，standard 视其为炸弹。</translation>
    </message>
    <message>
        <source>The map has no car, so it starts at %1.</source>
        <translation>地图上没有小车，因此从 %1 出发。</translation>
    </message>
    <message>
        <source>The grid is %1×%2, so it was turned a quarter turn clockwise (--orientation clockwise). A copy of the organisers&apos; screen needs the other way (--orientation anticlockwise).</source>
        <translation>网格为 %1×%2，因此已顺时针旋转 90°（--orientation clockwise）。照组委会屏幕抄下的地图需要反向旋转（--orientation anticlockwise）。</translation>
    </message>
    <message>
        <source>The cell %1 is empty.</source>
        <translation>格子 %1 是空的。</translation>
    </message>
    <message>
        <source>The frames differ at %1.</source>
        <translation>各帧在 %1 处不一致。</translation>
    </message>
</context>
<context>
    <name>JsonText</name>
    <message>
        <source>The JSON is nested deeper than the limit of %1 levels.</source>
        <translation>JSON 的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>The JSON breaks off in line %1: %2.</source>
        <translation>JSON 在第 %1 行中断：%2。</translation>
    </message>
</context>
<context>
    <name>LabelTool</name>
    <message>
        <source>Pair labels</source>
        <translation>配对标签</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>Lan&amp;guage / 语言</source>
        <extracomment>Keep both languages, so that a reader of either finds it.</extracomment>
        <translation>语言 / Language(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>Follow the system&apos;s language</source>
        <translation>使用系统的语言</translation>
    </message>
    <message>
        <source>Show Sokoscope in English</source>
        <translation>以英文显示 Sokoscope</translation>
    </message>
    <message>
        <source>Show Sokoscope in Simplified Chinese</source>
        <translation>以简体中文显示 Sokoscope</translation>
    </message>
    <message>
        <source>The language changes at the next start. Restarting asks about unsaved changes, and opens your files again.</source>
        <translation>语言将在下次启动时更改。重启前会询问是否保存修改，重启后会重新打开你的文件。</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>立即重启</translation>
    </message>
</context>
<context>
    <name>LevelCheck</name>
    <message>
        <source>The map is %1×%2, but the organisers&apos; maps are %3×%4.</source>
        <translation>地图为 %1×%2，但组委会的地图为 %3×%4。</translation>
    </message>
    <message>
        <source>Column 1 has no free cell for the car to start on.</source>
        <translation>第 1 列没有可供小车出发的空格。</translation>
    </message>
    <message>
        <source>The map has no boxes.</source>
        <translation>地图上没有箱子。</translation>
    </message>
    <message>
        <source>The start zone must be empty floor, but is not at %1.</source>
        <translation>发车区必须是空地，但 %1 不是。</translation>
    </message>
    <message>
        <source>The car is drawn at %1, but the organisers&apos; file has no car, so it starts at %2. The figures are from there.</source>
        <translation>小车画在 %1，但组委会地图文件里没有小车，所以它会从 %2 出发。各项数据均按此计算。</translation>
    </message>
    <message>
        <source>It has bombs, but a level of this kind has none.</source>
        <translation>这类关卡不应有炸弹，但这一关有。</translation>
    </message>
    <message>
        <source>It has no bomb, but a level of this kind has one.</source>
        <translation>这类关卡应有炸弹，但这一关没有。</translation>
    </message>
    <message>
        <source>It can be solved without a bomb.</source>
        <translation>不用炸弹也能解。</translation>
    </message>
    <message>
        <source>Its labels do not count in a level of this kind.</source>
        <translation>这类关卡不看标签，图上的标签不起作用。</translation>
    </message>
    <message>
        <source>Regional maps have 4 or 6 boxes, and at most one bomb.</source>
        <translation>分赛区的地图有 4 个或 6 个箱子，最多 1 个炸弹。</translation>
    </message>
    <message>
        <source>The car does not get home.</source>
        <translation>小车无法返航。</translation>
    </message>
    <message>
        <source>With the boxes labelled %1 and the exits %2: %3</source>
        <translation>箱子标签为 %1、目的地标签为 %2 时：%3</translation>
    </message>
</context>
<context>
    <name>LevelGenerator</name>
    <message>
        <source>Level %1: checking labelling %2 of %3…</source>
        <translation>第 %1 关：正在检查第 %2/%3 种标签分配…</translation>
    </message>
    <message>
        <source>Level %1: looking for maps…</source>
        <translation>第 %1 关：正在寻找地图…</translation>
    </message>
    <message>
        <source>Level %1: the closest of %2 maps takes %3…</source>
        <translation>第 %1 关：已试 %2 张地图，最接近的用时 %3…</translation>
    </message>
    <message>
        <source>No fair map was found for level %1. Try fewer boxes, or another seed.</source>
        <translation>没有为第 %1 关找到公平的地图。请减少箱子，或换一个种子。</translation>
    </message>
    <message>
        <source>Level %1 misses its target of %2 s: the closest map found takes %3. Try more boxes.</source>
        <translation>第 %1 关未达到 %2 秒的目标用时：最接近的地图用时 %3。请试试增加箱子。</translation>
    </message>
    <message>
        <source>Level %1 misses its target of %2 s: the closest map found takes %3. Try fewer boxes.</source>
        <translation>第 %1 关未达到 %2 秒的目标用时：最接近的地图用时 %3。请试试减少箱子。</translation>
    </message>
</context>
<context>
    <name>LinkAddress</name>
    <message>
        <source>“%1” is not tcp://HOST:PORT, tcp-listen://HOST:PORT or udp://HOST:PORT, with a port from 1 to 65535.</source>
        <translation>“%1”不是 tcp://HOST:PORT、tcp-listen://HOST:PORT 或 udp://HOST:PORT（端口为 1 到 65535）。</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Open the manual at the page for what you are doing</source>
        <translation>打开手册，翻到与当前操作对应的那一页</translation>
    </message>
</context>
<context>
    <name>MapKeys</name>
    <message>
        <source>A map can keep at most %1 plans.</source>
        <translation>一张地图最多保留 %1 个方案。</translation>
    </message>
    <message>
        <source>A plan must be a JSON object with a name and a path.</source>
        <translation>方案必须是含有 name 和 path 的 JSON 对象。</translation>
    </message>
    <message>
        <source>The plan is longer than the limit of %1 steps.</source>
        <translation>方案超过了 %1 步的上限。</translation>
    </message>
    <message>
        <source>“%1” is not a format number.</source>
        <translation>“%1”不是格式版本号。</translation>
    </message>
    <message>
        <source>The file has format %1, from a newer release. Some of it may be misread.</source>
        <translation>文件的格式版本为 %1，来自更新的版本，部分内容可能读错。</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no.</source>
        <translation>“%1”既不是 yes 也不是 no。</translation>
    </message>
    <message>
        <source>A plan&apos;s legs must be pairs of steps of its path, in order.</source>
        <translation>方案的各线段必须是其路径中按顺序排列的成对步号。</translation>
    </message>
    <message>
        <source>A plan&apos;s reads must name a box or an exit and a step of its route, in order.</source>
        <translation>方案的每次识别必须按顺序给出一个箱子或目的地，以及路线中的一个步号。</translation>
    </message>
</context>
<context>
    <name>MapMenu</name>
    <message>
        <source>Flip &amp;Left to Right</source>
        <translation>左右翻转(&amp;L)</translation>
    </message>
    <message>
        <source>Mirror the selection, or the whole map</source>
        <translation>左右翻转选区或整张地图</translation>
    </message>
    <message>
        <source>Flip &amp;Top to Bottom</source>
        <translation>上下翻转(&amp;T)</translation>
    </message>
    <message>
        <source>Turn the selection, or the whole map, upside down</source>
        <translation>上下翻转选区或整张地图</translation>
    </message>
    <message>
        <source>&amp;Rotate Clockwise</source>
        <translation>顺时针旋转(&amp;R)</translation>
    </message>
    <message>
        <source>Give the selection, or the whole map, a quarter turn</source>
        <translation>把选区或整张地图旋转 90°</translation>
    </message>
    <message>
        <source>Rotate &amp;Anticlockwise</source>
        <translation>逆时针旋转(&amp;A)</translation>
    </message>
    <message>
        <source>A quarter turn the other way</source>
        <translation>反方向旋转 90°</translation>
    </message>
    <message>
        <source>&amp;Half Turn</source>
        <translation>旋转 180°(&amp;H)</translation>
    </message>
    <message>
        <source>Give the selection, or the whole map, a half turn</source>
        <translation>把选区或整张地图旋转 180°</translation>
    </message>
    <message>
        <source>Re&amp;size…</source>
        <translation>调整大小(&amp;S)…</translation>
    </message>
    <message>
        <source>Change the number of columns and rows</source>
        <translation>更改列数和行数</translation>
    </message>
    <message>
        <source>Sh&amp;uffle Labels</source>
        <translation>随机分配标签(&amp;U)</translation>
    </message>
    <message>
        <source>Deal the labels at random, as on the day. A map without labels gets some</source>
        <translation>像比赛当天一样随机分配标签。没有标签的地图会加上标签</translation>
    </message>
    <message>
        <source>Shuffle labels</source>
        <translation>随机分配标签</translation>
    </message>
    <message>
        <source>&amp;Clear Labels</source>
        <translation>清除标签(&amp;C)</translation>
    </message>
    <message>
        <source>Take all labels off, so that any box may go to any exit</source>
        <translation>去掉所有标签，箱子与目的地可任意配对</translation>
    </message>
    <message>
        <source>Clear labels</source>
        <translation>清除标签</translation>
    </message>
    <message>
        <source>Title and &amp;Notes…</source>
        <translation>标题与备注(&amp;N)…</translation>
    </message>
    <message>
        <source>Give the map a title and notes, which are saved with it</source>
        <translation>为地图添加标题和备注，随地图一起保存</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>列数(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>行数(&amp;R)</translation>
    </message>
    <message>
        <source>The border counts. The competition&apos;s maps are 16×12.
Cells are added or cut off on the right and at the bottom.</source>
        <translation>含外墙在内。比赛地图为 16×12。
格子在右侧和底部增减。</translation>
    </message>
    <message>
        <source>Title and Notes</source>
        <translation>标题与备注</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>备注(&amp;N)</translation>
    </message>
    <message>
        <source>Title and notes</source>
        <translation>标题与备注</translation>
    </message>
</context>
<context>
    <name>MapReader</name>
    <message>
        <source>The return cell %1 is not inside the border.</source>
        <translation>返航点 %1 不在外墙之内。</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>Turned clockwise</source>
        <translation>顺时针旋转</translation>
    </message>
    <message>
        <source>Turned anticlockwise</source>
        <translation>逆时针旋转</translation>
    </message>
    <message>
        <source>Rows as columns</source>
        <translation>行列互换</translation>
    </message>
    <message>
        <source>Text grid</source>
        <translation>文本网格</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Serial log</source>
        <translation>串口日志</translation>
    </message>
    <message>
        <source>Border added</source>
        <translation>已加外墙</translation>
    </message>
    <message>
        <source>It is empty: a map needs at least 3 rows, and there are 0.</source>
        <translation>内容为空：地图至少需要 3 行，实际为 0 行。</translation>
    </message>
    <message>
        <source>No map was found. A map has at least 3 rows of 3 cells, such as #@$.#</source>
        <translation>未找到地图。地图至少有 3 行、每行 3 格，例如 #@$.#</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 maps.</source>
        <translation>地图数量超过了 %1 张的上限。</translation>
    </message>
    <message>
        <source>There is no map %1. Maps count from 0, and the last is %2.</source>
        <translation>没有地图 %1。地图从 0 数起，最后一张是 %2。</translation>
    </message>
    <message>
        <source>The text speaks of labels, but they are read only from valid JSON and from box-labels and exit-labels lines.</source>
        <translation>文本中提到了标签，但标签只从有效的 JSON 以及 box-labels、exit-labels 行中读取。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>文本第 %1 行：%2</translation>
    </message>
    <message>
        <source>Map %1 of %2</source>
        <translation>地图 %1/%2</translation>
    </message>
    <message>
        <source>It holds the result of a solve, which does not include the map.</source>
        <translation>其中是求解结果，不包含地图本身。</translation>
    </message>
    <message>
        <source>Lists of cells</source>
        <translation>格子列表</translation>
    </message>
    <message>
        <source>Level collection</source>
        <translation>关卡集</translation>
    </message>
    <message>
        <source>Binary frame</source>
        <translation>二进制帧</translation>
    </message>
    <message>
        <source>Hex dump</source>
        <translation>十六进制转储</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Contest set</source>
        <translation>赛题集</translation>
    </message>
</context>
<context>
    <name>MapValues</name>
    <message>
        <source>The label “%1” is not one word.</source>
        <translation>标签“%1”不是单个词。</translation>
    </message>
    <message>
        <source>The label “%2” is longer than %1 bytes.</source>
        <translation>标签“%2”超过了 %1 字节。</translation>
    </message>
    <message>
        <source>The counts of box labels (%1) and boxes (%2) differ.</source>
        <translation>箱子标签数（%1）与箱子数（%2）不一致。</translation>
    </message>
    <message>
        <source>The counts of exit labels (%1) and exits (%2) differ.</source>
        <translation>目的地标签数（%1）与目的地数（%2）不一致。</translation>
    </message>
    <message>
        <source>“%1” is not a cell. Write it as X,Y.</source>
        <translation>“%1”不是格子坐标。请写成 X,Y。</translation>
    </message>
    <message>
        <source>The cell (%1, %2) is off the board.</source>
        <translation>格子 (%1, %2) 在地图之外。</translation>
    </message>
    <message>
        <source>“%1” is not start, none or a cell X,Y.</source>
        <translation>“%1”不是 start、none 或格子坐标 X,Y。</translation>
    </message>
    <message>
        <source>The car cannot start at %1, which is off the board.</source>
        <translation>小车不能从 %1 出发：它在地图之外。</translation>
    </message>
    <message>
        <source>The car cannot start at %1, which is occupied: %2.</source>
        <translation>小车不能从 %1 出发，该格已被占用：%2。</translation>
    </message>
</context>
<context>
    <name>MapWriter</name>
    <message>
        <source>Sokoscope map, with labels and notes</source>
        <translation>Sokoscope 地图，含标签和备注</translation>
    </message>
    <message>
        <source>Bare grid</source>
        <translation>纯网格</translation>
    </message>
    <message>
        <source>Turned grid (12×16)</source>
        <translation>旋转后的网格（12×16）</translation>
    </message>
    <message>
        <source>Grid without its border (14×10)</source>
        <translation>不含外墙的网格（14×10）</translation>
    </message>
    <message>
        <source>Grid with spaces between cells</source>
        <translation>以空格分隔的网格</translation>
    </message>
    <message>
        <source>Grid with C for the car</source>
        <translation>用 C 表示小车的网格</translation>
    </message>
    <message>
        <source>Letters, X for a bomb</source>
        <translation>字母，X 表示炸弹</translation>
    </message>
    <message>
        <source>Letters, D for a bomb</source>
        <translation>字母，D 表示炸弹</translation>
    </message>
    <message>
        <source>Letters, ! for a bomb</source>
        <translation>字母，! 表示炸弹</translation>
    </message>
    <message>
        <source>C strings</source>
        <translation>C 字符串</translation>
    </message>
    <message>
        <source>C array (2 exit, 3 box)</source>
        <translation>C 数组（2 目的地，3 箱子）</translation>
    </message>
    <message>
        <source>C array (2 box, 3 exit)</source>
        <translation>C 数组（2 箱子，3 目的地）</translation>
    </message>
    <message>
        <source>Python list</source>
        <translation>Python 列表</translation>
    </message>
    <message>
        <source>JSON, with labels and notes</source>
        <translation>JSON，含标签和备注</translation>
    </message>
    <message>
        <source>Serial frame</source>
        <translation>串口帧</translation>
    </message>
    <message>
        <source>Classic Sokoban (XSB)</source>
        <translation>经典推箱子（XSB）</translation>
    </message>
    <message>
        <source>Classic Sokoban text has no symbol for the bomb at %1.</source>
        <translation>经典推箱子文本没有符号可以表示 %1 处的炸弹。</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>box %1 at %2</source>
        <translation>%2 处的箱子 %1</translation>
    </message>
    <message>
        <source>exit %1 at %2</source>
        <translation>%2 处的目的地 %1</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>No pushes can bring %1 to an exit that takes it.</source>
        <translation>无论怎么推，都无法把 %1 送到与之匹配的目的地。</translation>
    </message>
    <message>
        <source>No box that belongs there can be pushed to %1.</source>
        <translation>没有任何匹配的箱子能推到 %1。</translation>
    </message>
    <message>
        <source>There are too few exits for %1: they can reach only %2.</source>
        <translation>%1 可用的目的地太少：它们只能到达 %2。</translation>
    </message>
    <message>
        <source>Nothing can ever move %1, and no bomb can change that.</source>
        <translation>%1 永远无法移动，炸弹也无济于事。</translation>
    </message>
    <message>
        <source>A wall must go for the sake of %1, but no bomb can reach any of those at %2.</source>
        <translation>必须为 %1 炸掉一面墙，但没有炸弹能到达 %2 处的任何一面。</translation>
    </message>
    <message>
        <source>The car can never get to %1.</source>
        <translation>小车永远无法到达 %1。</translation>
    </message>
    <message>
        <source>Whichever walls the bombs blast, they cannot open a way to an exit for all of these: %1.</source>
        <translation>无论炸弹炸哪些墙，都无法为这些目标全部打通去目的地的路：%1。</translation>
    </message>
    <message>
        <source>The pins on %1 cannot hold: they join different labels or share an exit.</source>
        <translation>%1 的固定配对无法成立：标签不同，或共用了一个目的地。</translation>
    </message>
    <message>
        <source>Every position that can be reached was tried, and none delivers all the boxes.</source>
        <translation>已试遍所有可达局面，没有一个能送达全部箱子。</translation>
    </message>
    <message>
        <source>No plan was found within the budget. A greater effort may find one.</source>
        <translation>在预算内未找到方案。加大求解力度也许能找到。</translation>
    </message>
    <message>
        <source>The search was stopped before it found a plan.</source>
        <translation>搜索在找到方案之前被停止。</translation>
    </message>
    <message>
        <source>No plan was found before the workspace filled up. A larger one may find one.</source>
        <translation>工作内存用尽，仍未找到方案。加大内存也许能找到。</translation>
    </message>
    <message>
        <source>Recognition found no route that reads %1.</source>
        <translation>未找到能识别 %1 的路线。</translation>
    </message>
    <message>
        <source>The recognition route left a board with no plan, though the start map may have one.</source>
        <translation>走完识别路线后的局面没有方案，但初始地图可能有解。</translation>
    </message>
    <message>
        <source>Too many labels are unread to work them out. Read these again: %1.</source>
        <translation>未识别的标签太多，无法推断。请重新识别：%1。</translation>
    </message>
    <message>
        <source>The labels of the boxes and exits cannot balance. Read these again: %1.</source>
        <translation>箱子与目的地的标签对不上。请重新识别：%1。</translation>
    </message>
    <message>
        <source>The car drives into a wall.</source>
        <translation>小车撞墙。</translation>
    </message>
    <message>
        <source>What is pushed has no room to move.</source>
        <translation>被推的物体前方没有空位。</translation>
    </message>
    <message>
        <source>A bomb cannot be pushed into the border.</source>
        <translation>炸弹不能推向外墙。</translation>
    </message>
    <message>
        <source>The step is marked as a push, but nothing stands there.</source>
        <translation>这一步标为推动，但前方没有东西。</translation>
    </message>
    <message>
        <source>The step would push something, but is not marked as a push.</source>
        <translation>这一步会推动物体，但没有标为推动。</translation>
    </message>
    <message>
        <source>The character is not one of U, D, L and R.</source>
        <translation>该字符不是 U、D、L、R 之一。</translation>
    </message>
    <message>
        <source>The path ends before every box is delivered.</source>
        <translation>路径结束时还有箱子未送达。</translation>
    </message>
    <message>
        <source>Every box is delivered, but the car does not return.</source>
        <translation>所有箱子均已送达，但小车没有返航。</translation>
    </message>
    <message>
        <source>The border has a hole at %1.</source>
        <translation>外墙在 %1 处有缺口。</translation>
    </message>
    <message>
        <source>The map has no car.</source>
        <translation>地图上没有小车。</translation>
    </message>
    <message>
        <source>The map has %1 cars, at %2; it needs one.</source>
        <translation>地图上有 %1 辆小车，位于 %2；只能有一辆。</translation>
    </message>
    <message>
        <source>The map has %1 boxes; the most is %2.</source>
        <translation>地图上有 %1 个箱子；最多 %2 个。</translation>
    </message>
    <message>
        <source>The map has %1 bombs; the most is %2.</source>
        <translation>地图上有 %1 个炸弹；最多 %2 个。</translation>
    </message>
    <message>
        <source>The counts of boxes (%1) and exits (%2) differ.</source>
        <translation>箱子数（%1）与目的地数（%2）不一致。</translation>
    </message>
    <message>
        <source>Finds the route that reads the labels.</source>
        <translation>寻找识别标签的路线。</translation>
    </message>
    <message>
        <source>Tries the named deadlock rules on the start position.</source>
        <translation>用各条死锁规则检查初始局面。</translation>
    </message>
    <message>
        <source>Keeps only the most promising positions; each pass keeps more.</source>
        <translation>只保留最有希望的局面；每一轮保留得更多。</translation>
    </message>
    <message>
        <source>Searches every position for any plan at all.</source>
        <translation>搜索所有局面，只求找到任意一个方案。</translation>
    </message>
    <message>
        <source>Searches exactly around the best plan for a better one.</source>
        <translation>在目前最好的方案附近精确搜索更好的方案。</translation>
    </message>
    <message>
        <source>Builds the tables of lower bounds.</source>
        <translation>构建下界表。</translation>
    </message>
    <message>
        <source>Searches everything that could still beat the best plan.</source>
        <translation>搜索所有仍可能优于目前最好的方案的局面。</translation>
    </message>
    <message>
        <source>A box can no longer reach an exit that takes it.</source>
        <translation>某个箱子已到不了与之匹配的目的地。</translation>
    </message>
    <message>
        <source>Some boxes can reach fewer exits than they need.</source>
        <translation>某些箱子能到达的目的地不够用。</translation>
    </message>
    <message>
        <source>Boxes hold each other still for good.</source>
        <translation>箱子互相卡死，再也无法移动。</translation>
    </message>
    <message>
        <source>The same position was already reached at no greater cost.</source>
        <translation>同一局面此前已用不高于此的代价到达过。</translation>
    </message>
    <message>
        <source>No plan from here can beat the best one so far.</source>
        <translation>从这里出发不可能优于目前最好的方案。</translation>
    </message>
    <message>
        <source>Other positions looked better, and the beam was full.</source>
        <translation>其他局面看起来更好，而束宽已满。</translation>
    </message>
    <message>
        <source>On a slanted leg, the car touches a wall, a box or a bomb.</source>
        <translation>小车在斜线段上碰到了墙、箱子或炸弹。</translation>
    </message>
    <message>
        <source>No plan keeps to these constraints, though the map itself may have one.</source>
        <translation>没有方案能满足这些约束，但地图本身可能有解。</translation>
    </message>
    <message>
        <source>No plan that keeps to these constraints can deliver %1, though the map itself may have one.</source>
        <translation>满足这些约束的方案都无法送达 %1，但地图本身可能有解。</translation>
    </message>
    <message>
        <source>box %1 first</source>
        <translation>先送箱子 %1</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>顺序 %1</translation>
    </message>
    <message>
        <source>no blast of bomb %1</source>
        <translation>不引爆炸弹 %1</translation>
    </message>
    <message>
        <source>bomb %1 into %2</source>
        <translation>炸弹 %1 推入 %2</translation>
    </message>
    <message>
        <source>pins %1</source>
        <translation>固定 %1</translation>
    </message>
    <message>
        <source>With %1: %2</source>
        <translation>假如%1：%2</translation>
    </message>
    <message>
        <source>Memory ran short, so the search was narrower than usual, and its answer may be worse.</source>
        <translation>内存不足，搜索范围比平时窄，结果可能较差。</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>Needs a rescan</source>
        <translation>需重新识别</translation>
    </message>
    <message>
        <source>Dead box</source>
        <translation>箱子死锁</translation>
    </message>
    <message>
        <source>Dead exit</source>
        <translation>目的地不可达</translation>
    </message>
    <message>
        <source>Too few exits</source>
        <translation>目的地不足</translation>
    </message>
    <message>
        <source>Frozen boxes</source>
        <translation>箱子卡死</translation>
    </message>
    <message>
        <source>Wall out of reach</source>
        <translation>炸不到墙</translation>
    </message>
    <message>
        <source>Sealed off</source>
        <translation>被封死</translation>
    </message>
    <message>
        <source>Too few bombs</source>
        <translation>炸弹不足</translation>
    </message>
    <message>
        <source>Impossible pin</source>
        <translation>固定配对不成立</translation>
    </message>
    <message>
        <source>Search exhausted</source>
        <translation>已穷尽搜索</translation>
    </message>
    <message>
        <source>Budget spent</source>
        <translation>预算用尽</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Workspace full</source>
        <translation>工作内存已满</translation>
    </message>
    <message>
        <source>Unreadable targets</source>
        <translation>目标无法识别</translation>
    </message>
    <message>
        <source>Spoiled by recognition</source>
        <translation>识别路线破坏局面</translation>
    </message>
    <message>
        <source>Too many unread labels</source>
        <translation>未识别的标签太多</translation>
    </message>
    <message>
        <source>Labels do not balance</source>
        <translation>标签对不上</translation>
    </message>
    <message>
        <source>Hits a wall</source>
        <translation>撞墙</translation>
    </message>
    <message>
        <source>Blocked push</source>
        <translation>推动受阻</translation>
    </message>
    <message>
        <source>Bomb into the border</source>
        <translation>炸弹撞外墙</translation>
    </message>
    <message>
        <source>Nothing to push</source>
        <translation>无物可推</translation>
    </message>
    <message>
        <source>Unmarked push</source>
        <translation>未标记的推动</translation>
    </message>
    <message>
        <source>Not a step</source>
        <translation>无效字符</translation>
    </message>
    <message>
        <source>Boxes left</source>
        <translation>箱子未送完</translation>
    </message>
    <message>
        <source>Not home</source>
        <translation>未返航</translation>
    </message>
    <message>
        <source>Recognition</source>
        <translation>识别</translation>
    </message>
    <message>
        <source>Deadlock rules</source>
        <translation>死锁规则</translation>
    </message>
    <message>
        <source>Beam search</source>
        <translation>束搜索</translation>
    </message>
    <message>
        <source>Feasibility search</source>
        <translation>可行性搜索</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>局部优化</translation>
    </message>
    <message>
        <source>Lower bounds</source>
        <translation>下界</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>证明</translation>
    </message>
    <message>
        <source>Seen before</source>
        <translation>重复局面</translation>
    </message>
    <message>
        <source>Cannot beat the best</source>
        <translation>无法更好</translation>
    </message>
    <message>
        <source>Outside the beam</source>
        <translation>超出束宽</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Deep</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Fewest turns</source>
        <translation>转向最少</translation>
    </message>
    <message>
        <source>Fewest steps</source>
        <translation>步数最少</translation>
    </message>
    <message>
        <source>Least time</source>
        <translation>用时最短</translation>
    </message>
    <message>
        <source>Read every target</source>
        <translation>识别全部目标</translation>
    </message>
    <message>
        <source>Skip one target</source>
        <translation>跳过一个目标</translation>
    </message>
    <message>
        <source>Skip a box and an exit</source>
        <translation>箱子和目的地各跳过一个</translation>
    </message>
    <message>
        <source>Small (64 KiB)</source>
        <translation>小（64 KiB）</translation>
    </message>
    <message>
        <source>Medium (256 KiB)</source>
        <translation>中（256 KiB）</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>小车</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>目的地</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Car on an exit</source>
        <translation>目的地上的小车</translation>
    </message>
    <message>
        <source>Not clear</source>
        <translation>斜线受阻</translation>
    </message>
    <message>
        <source>Ruled out by constraints</source>
        <translation>被约束排除</translation>
    </message>
    <message>
        <source>Turning robot</source>
        <translation>转向车</translation>
    </message>
    <message>
        <source>Mecanum car</source>
        <translation>麦轮车</translation>
    </message>
    <message>
        <source>Mecanum car on the grid</source>
        <translation>麦轮车（沿网格）</translation>
    </message>
</context>
<context>
    <name>NamesOverlay</name>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The letters by which messages name boxes, exits and bombs</source>
        <translation>消息中用来称呼箱子、目的地和炸弹的字母</translation>
    </message>
</context>
<context>
    <name>ObjectNames</name>
    <message>
        <source>box %1</source>
        <translation>箱子 %1</translation>
    </message>
    <message>
        <source>exit %1</source>
        <translation>目的地 %1</translation>
    </message>
    <message>
        <source>bomb %1</source>
        <translation>炸弹 %1</translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>Open the sample map, with bombs and labels</source>
        <translation>打开带炸弹和标签的示例地图</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>F5 solves this map and Space plays the plan. Pick a piece on the left to draw.</source>
        <translation>按 F5 求解，按空格键播放方案。在左侧选择元素即可绘制。</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>Open a map in any form: text, source code, JSON, a log or a picture</source>
        <translation>打开任意形式的地图：文本、源代码、JSON、日志或图片</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp)</source>
        <translation>图片 (*.png *.jpg *.jpeg *.bmp)</translation>
    </message>
</context>
<context>
    <name>OptionsPanel</name>
    <message>
        <source>Effort</source>
        <translation>求解力度</translation>
    </message>
    <message>
        <source>How much work to do. The same effort gives the same plan on every machine</source>
        <translation>投入多少计算量。力度相同时，任何机器上的方案都相同</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>优化目标</translation>
    </message>
    <message>
        <source>What makes one plan better than another</source>
        <translation>以什么标准评判方案的优劣</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>Keep improving the plan until then, or until it is proved best</source>
        <translation>持续改进方案，直到超时或证明最优</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>回到起点</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>返航</translation>
    </message>
    <message>
        <source>Where the car must end. It is saved with the map</source>
        <translation>小车的返航位置，随地图一起保存</translation>
    </message>
    <message>
        <source>Walls vanish for the return</source>
        <translation>返航时墙消失</translation>
    </message>
    <message>
        <source>The competition&apos;s variant: the inner walls go after the last delivery</source>
        <translation>比赛中的变体：最后一个箱子送达后内墙消失</translation>
    </message>
    <message>
        <source>Recognition</source>
        <translation>识别</translation>
    </message>
    <message>
        <source>Whether the car first drives a route that reads the labels</source>
        <translation>小车是否先走识别路线读取标签</translation>
    </message>
    <message>
        <source>If there are labels</source>
        <translation>有标签时</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>总是</translation>
    </message>
    <message>
        <source>Never: labels are known</source>
        <translation>从不：标签已知</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Which targets recognition may leave unread</source>
        <translation>识别时可以跳过哪些目标</translation>
    </message>
    <message>
        <source>Camera range</source>
        <translation>识别距离</translation>
    </message>
    <message>
        <source>From how many cells away a label can be read</source>
        <translation>隔多少格能识别标签</translation>
    </message>
    <message>
        <source>Pinned pairs</source>
        <translation>固定配对</translation>
    </message>
    <message>
        <source>Boxes that must go to a given exit. Click to release them</source>
        <translation>必须送往指定目的地的箱子。点击即可解除</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>The C API&apos;s workspace. With a small one, you see the very plan that the car will compute</source>
        <translation>C API 的工作内存。选较小的配置，看到的就是小车上将算出的方案</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>More threads give the same plan sooner</source>
        <translation>线程越多越快，方案不变</translation>
    </message>
    <message>
        <source>All cores</source>
        <translation>全部核心</translation>
    </message>
    <message>
        <source>Change the return</source>
        <translation>更改返航</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>回到 %1</translation>
    </message>
    <message>
        <source>To a cell…</source>
        <translation>回到指定格…</translation>
    </message>
    <message>
        <source>Release %1</source>
        <translation>解除 %1</translation>
    </message>
    <message>
        <source>Open a map to choose how it is solved.</source>
        <translation>打开地图后即可选择求解方式。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>选项(&amp;O)</translation>
    </message>
    <message>
        <source>Effort, objective, recognition, return and robot times</source>
        <translation>求解力度、优化目标、识别、返航和小车用时</translation>
    </message>
    <message>
        <source>Contest rules</source>
        <translation>比赛规则</translation>
    </message>
    <message>
        <source>Under contest rules</source>
        <translation>比赛规则设置</translation>
    </message>
    <message>
        <source>Box left</source>
        <translation>每箱罚时</translation>
    </message>
    <message>
        <source>What each box that is not delivered adds to the score</source>
        <translation>每个未送达的箱子在成绩中加罚的时间</translation>
    </message>
    <message>
        <source>Start zone</source>
        <translation>发车区</translation>
    </message>
    <message>
        <source>The cells from which no label may be read, as (x, y)</source>
        <translation>不允许识别标签的格子，写作 (x, y)</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>计算资源</translation>
    </message>
    <message>
        <source>The start zone stays as it was. %1</source>
        <translation>发车区保持不变。%1</translation>
    </message>
</context>
<context>
    <name>OrganisersExport</name>
    <message>
        <source>Replace Files</source>
        <translation>替换文件</translation>
    </message>
    <message>
        <source>Exporting to %1 would replace %2.</source>
        <translation>导出到 %1 会替换 %2。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Level %1 has problems; see below.</source>
        <translation>第 %1 关有问题，见下方。</translation>
    </message>
    <message>
        <source>Level %1 was not fully checked.</source>
        <translation>第 %1 关尚未检查完。</translation>
    </message>
    <message>
        <source>Folder for the Organisers&apos; Files</source>
        <translation>选择存放组委会地图文件的文件夹</translation>
    </message>
    <message>
        <source>%1 is open in a tab, so an export never overwrites it. Choose another folder.</source>
        <translation>%1 已在标签页中打开，导出不会覆盖它。请另选一个文件夹。</translation>
    </message>
    <message>
        <source>Exported the organisers&apos; files, with no car, to %1: %2.</source>
        <translation>已将组委会地图文件（不含小车）导出到 %1：%2。</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>打开文件夹</translation>
    </message>
</context>
<context>
    <name>PaintingTool</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
</context>
<context>
    <name>PathText</name>
    <message>
        <source>The JSON holds no path.</source>
        <translation>JSON 中没有路径。</translation>
    </message>
    <message>
        <source>Lower case pushes</source>
        <translation>小写表示推动</translation>
    </message>
    <message>
        <source>Upper case pushes (LURD)</source>
        <translation>大写表示推动（LURD）</translation>
    </message>
    <message>
        <source>Case means nothing</source>
        <translation>不区分大小写</translation>
    </message>
    <message>
        <source>The path was read in the style lurd: upper case pushes.</source>
        <translation>路径按 lurd 写法读取：大写表示推动。</translation>
    </message>
    <message>
        <source>The path was read in the style plain: case means nothing.</source>
        <translation>路径按 plain 写法读取：不区分大小写。</translation>
    </message>
    <message>
        <source>Likely cause: it solves the map from %1, but the car starts at %2.</source>
        <translation>可能的原因：从 %1 出发可以完成任务，但小车的起点是 %2。</translation>
    </message>
    <message>
        <source>The path is longer than the limit of %1 steps.</source>
        <translation>路径超过了 %1 步的上限。</translation>
    </message>
    <message>
        <source>Each count was read as belonging to the letter before it.</source>
        <translation>每个次数都按属于它前面的字母来读取。</translation>
    </message>
    <message>
        <source>No path was found in the text. A path is letters such as RRuu, direction words, arrows, or cells such as (1, 5).</source>
        <translation>文本中没有找到路径。路径可以是 RRuu 这样的字母、方向词、箭头，或 (1, 5) 这样的格子。</translation>
    </message>
    <message>
        <source>The text holds more than the limit of %1 moves or waypoints.</source>
        <translation>文本中的动作或路径点超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>The pattern matches nothing in the text.</source>
        <translation>该模式在文本中没有任何匹配。</translation>
    </message>
    <message>
        <source>Pairs of numbers outside the path were left out, first in line %1.</source>
        <translation>路径以外的数对已略去，最早出现在第 %1 行。</translation>
    </message>
    <message>
        <source>From 0, at the border</source>
        <translation>从 0 起，含外墙</translation>
    </message>
    <message>
        <source>From 0, inside the border</source>
        <translation>从 0 起，不含外墙</translation>
    </message>
    <message>
        <source>From 1, at the border</source>
        <translation>从 1 起，含外墙</translation>
    </message>
    <message>
        <source>There is no run %1. Runs count from 0, and the last is %2.</source>
        <translation>没有编号为 %1 的运行。运行从 0 开始编号，最后一次是 %2。</translation>
    </message>
    <message>
        <source>Of its %1 runs, the one from line %2 cannot be read. %3</source>
        <translation>共有 %1 次运行，从第 %2 行开始的那次无法读取。%3</translation>
    </message>
    <message>
        <source>%1 Only what comes before it is judged.</source>
        <translation>%1只判定它之前的部分。</translation>
    </message>
    <message>
        <source>The directions were read as on the map&apos;s file, and turned with it.</source>
        <translation>方向按地图文件中的朝向读取，并随地图一起旋转。</translation>
    </message>
    <message>
        <source>The directions were read as on the upright map, not as on its file.</source>
        <translation>方向按摆正后的地图读取，而不是按文件中的朝向。</translation>
    </message>
    <message>
        <source>The directions were read as on a turned map (%1), where they fit.</source>
        <translation>方向按旋转后的地图（%1）读取，这样才吻合。</translation>
    </message>
    <message>
        <source>as (row, column)</source>
        <translation>按 (行, 列)</translation>
    </message>
    <message>
        <source>as (x, y)</source>
        <translation>按 (x, y)</translation>
    </message>
    <message>
        <source>with rows and columns swapped</source>
        <translation>行列互换</translation>
    </message>
    <message>
        <source>counting from inside the border</source>
        <translation>从外墙以内数起</translation>
    </message>
    <message>
        <source>counting from 1</source>
        <translation>从 1 数起</translation>
    </message>
    <message>
        <source>counting the border that was added</source>
        <translation>计入补上的外墙</translation>
    </message>
    <message>
        <source>with rows counted from the bottom</source>
        <translation>行从下往上数</translation>
    </message>
    <message>
        <source>on the map as its file has it</source>
        <translation>按文件中地图的朝向</translation>
    </message>
    <message>
        <source>on a turned map (%1)</source>
        <translation>按旋转后的地图（%1）</translation>
    </message>
    <message>
        <source>on the upright map</source>
        <translation>按摆正后的地图</translation>
    </message>
    <message>
        <source>The waypoints were read %1, which fits best.</source>
        <translation>路径点的读法：%1，这样最吻合。</translation>
    </message>
    <message>
        <source>The waypoints were read %1.</source>
        <translation>路径点的读法：%1。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the parts of a sentence</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>A waypoint is missing before line %1: the numbering has a gap.</source>
        <translation>第 %1 行之前缺少路径点：编号不连续。</translation>
    </message>
    <message>
        <source>Waypoint %1, in line %2, is broken: it must be two whole numbers.</source>
        <translation>第 %1 个路径点（第 %2 行）已损坏：它必须是两个整数。</translation>
    </message>
    <message>
        <source>Waypoint %1, in line %2, is off the board.</source>
        <translation>第 %1 个路径点（第 %2 行）在棋盘之外。</translation>
    </message>
    <message>
        <source>The numbers from line %1 on fit the map in no way, so they were not taken for cells. If they are codes of directions, print letters instead.</source>
        <translation>从第 %1 行起的数字怎么读都与地图不符，因此没有当作格子。如果它们是方向编码，请改为输出字母。</translation>
    </message>
    <message>
        <source>Slanted legs: %1. Steps and turns are those of a grid path between the same cells.</source>
        <translation>斜线段：%1 段。步数和转向按相同两格之间的网格路径计算。</translation>
    </message>
    <message>
        <source>The pattern is no regular expression: %1, at character %2.</source>
        <translation>该模式不是有效的正则表达式：%1（第 %2 个字符）。</translation>
    </message>
    <message>
        <source>The pattern needs groups named x and y, or row and col, as in %1</source>
        <translation>该模式需要名为 x 和 y，或 row 和 col 的分组，例如 %1</translation>
    </message>
    <message>
        <source>Waypoint %1 has a read that names no box or exit.</source>
        <translation>路径点 %1 的识别没有指明箱子或目的地。</translation>
    </message>
    <message>
        <source>The text reads %1 from %2, where it cannot be seen. So the text&apos;s reads are left out.</source>
        <translation>文本中从 %2 识别%1，但在那里看不到它。因此未采用文本给出的识别。</translation>
    </message>
</context>
<context>
    <name>PictureFile</name>
    <message>
        <source>This %1 picture is damaged or incomplete.</source>
        <translation>这张 %1 图片已损坏或不完整。</translation>
    </message>
    <message>
        <source>%1 pictures cannot be read. Save it as PNG, JPEG or BMP.</source>
        <translation>无法读取 %1 图片。请另存为 PNG、JPEG 或 BMP。</translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG or BMP picture.</source>
        <translation>这不是 PNG、JPEG 或 BMP 图片。</translation>
    </message>
    <message>
        <source>Qt&apos;s plugin for %1 pictures is not installed. Save the picture as PNG.</source>
        <translation>未安装 Qt 的 %1 图片插件。请将图片另存为 PNG。</translation>
    </message>
    <message>
        <source>The picture has %1×%2 pixels, more than the limit of %3 megapixels.</source>
        <translation>图片为 %1×%2 像素，超过了 %3 百万像素的上限。</translation>
    </message>
</context>
<context>
    <name>PictureNotes</name>
    <message>
        <source>The picture shows the map upright, so it was not turned.</source>
        <translation>图片中的地图已是正向，因此没有旋转。</translation>
    </message>
    <message>
        <source>The picture was turned a quarter turn anticlockwise.</source>
        <translation>图片已逆时针旋转 90°。</translation>
    </message>
    <message>
        <source>The picture was turned a half turn.</source>
        <translation>图片已旋转 180°。</translation>
    </message>
    <message>
        <source>The picture was turned a quarter turn clockwise.</source>
        <translation>图片已顺时针旋转 90°。</translation>
    </message>
    <message>
        <source>It is not clear where the walls end, so the whole map may be shifted.</source>
        <translation>看不清墙到哪里为止，整张地图可能有偏移。</translation>
    </message>
    <message>
        <source>It is not clear which way up the picture is, so the map may need a half turn.</source>
        <translation>无法确定图片的上下方向，地图可能需要旋转 180°。</translation>
    </message>
    <message>
        <source>One exit is missing, so the car at %1 was taken to stand on it.</source>
        <translation>少了一个目的地，因此认为位于 %1 的小车正停在它上面。</translation>
    </message>
    <message>
        <source>Check these doubtful cells: %1.</source>
        <translation>请核对这些存疑的格子：%1。</translation>
    </message>
</context>
<context>
    <name>PictureOpening</name>
    <message>
        <source>The picture is too small to hold a board.</source>
        <translation>图片太小，容不下一个棋盘。</translation>
    </message>
    <message>
        <source>Drag the four handles to the outer corners of the border. If the board lies on its side, press Turn.</source>
        <translation>把四个手柄拖到外墙的四个外角。如果棋盘是横着的，请按“旋转”。</translation>
    </message>
    <message>
        <source>Place the corners by hand</source>
        <translation>手动放置四角</translation>
    </message>
</context>
<context>
    <name>PlayedPath</name>
    <message>
        <source>Reads box %1</source>
        <translation>识别箱子 %1</translation>
    </message>
    <message>
        <source>Reads exit %1</source>
        <translation>识别目的地 %1</translation>
    </message>
    <message>
        <source>Blast at %1</source>
        <translation>在 %1 爆破</translation>
    </message>
    <message>
        <source>Box %1 is delivered to exit %2</source>
        <translation>箱子 %1 送达目的地 %2</translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message>
        <source>There is no box to deliver yet.</source>
        <translation>还没有要推的箱子。</translation>
    </message>
    <message>
        <source>No label is set at %1.</source>
        <translation>%1 处未设置标签。</translation>
    </message>
    <message>
        <source>The labels of the boxes and the exits do not balance: see %1.</source>
        <translation>箱子与目的地的标签对不上：见 %1。</translation>
    </message>
    <message>
        <source>The car cannot get near enough to read the label at %1.</source>
        <translation>小车无法靠近到能识别 %1 处标签的位置。</translation>
    </message>
    <message>
        <source>The bomb at %1 can be pushed into no inner wall.</source>
        <translation>%1 处的炸弹推不到任何内墙。</translation>
    </message>
    <message>
        <source>The bomb at %1 can reach no wall unless another bomb frees it.</source>
        <translation>%1 处的炸弹推不到任何墙，除非先用别的炸弹为它开路。</translation>
    </message>
    <message>
        <source>The floor at %1 is walled in, and no bomb can open it.</source>
        <translation>%1 处的空地被墙围死，且没有炸弹能炸开。</translation>
    </message>
    <message>
        <source>No plan was found that brings the car home to %1.</source>
        <translation>未找到能让小车返航到 %1 的方案。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
</context>
<context>
    <name>RecoveryStore</name>
    <message>
        <source>The autosave %1 is damaged.</source>
        <translation>自动保存的文件 %1 已损坏。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written to.</source>
        <translation>无法写入文件夹 %1。</translation>
    </message>
</context>
<context>
    <name>RobotFile</name>
    <message>
        <source>It has no “%1”.</source>
        <translation>缺少“%1”。</translation>
    </message>
    <message>
        <source>Its “%1” must be a number of seconds from 0 to %2, not %3.</source>
        <translation>其中的“%1”必须是 0 到 %2 之间的秒数，而不是 %3。</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 KiB for a robot file.</source>
        <translation>超过了车型文件 %1 KiB 的大小上限。</translation>
    </message>
    <message>
        <source>It is no robot file, which is a JSON object with the member “%1”.</source>
        <translation>这不是车型文件。车型文件是带有“%1”成员的 JSON 对象。</translation>
    </message>
    <message>
        <source>Its “%1” must be a format number, such as 1.</source>
        <translation>其中的“%1”必须是格式版本号，例如 1。</translation>
    </message>
    <message>
        <source>It has format %1, and needs a newer release of Sokoscope.</source>
        <translation>它的格式版本为 %1，需要更新版本的 Sokoscope。</translation>
    </message>
    <message>
        <source>Its “robot” must be turning, mecanum or mecanum-grid, not %1.</source>
        <translation>其中的“robot”必须是 turning、mecanum 或 mecanum-grid，而不是 %1。</translation>
    </message>
</context>
<context>
    <name>RobotMenu</name>
    <message>
        <source>Ro&amp;bot</source>
        <translation>车型(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Open Robot…</source>
        <translation>打开车型(&amp;O)…</translation>
    </message>
    <message>
        <source>Take a robot from a file</source>
        <translation>从文件读取车型</translation>
    </message>
    <message>
        <source>&amp;Save Robot As…</source>
        <translation>车型另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>Save this robot as a file, for your team or for the command line</source>
        <translation>把这个车型保存为文件，供队友或命令行使用</translation>
    </message>
    <message>
        <source>&amp;Remove Robot</source>
        <translation>移除车型(&amp;R)</translation>
    </message>
    <message>
        <source>Take this robot of your own off the list</source>
        <translation>从列表中移除这个自定义车型</translation>
    </message>
    <message>
        <source>Robots (*.json)</source>
        <translation>车型 (*.json)</translation>
    </message>
    <message>
        <source>The robot cannot be opened. %1</source>
        <translation>无法打开车型。%1</translation>
    </message>
    <message>
        <source>The robot is now “%1”, for every map.</source>
        <translation>所有地图的车型已改为“%1”。</translation>
    </message>
    <message>
        <source>Open Robot</source>
        <translation>打开车型</translation>
    </message>
    <message>
        <source>Save Robot</source>
        <translation>保存车型</translation>
    </message>
    <message>
        <source>The robot was saved as %1.</source>
        <translation>车型已保存为 %1。</translation>
    </message>
    <message>
        <source>“%1” was removed.</source>
        <translation>已移除“%1”。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>%1 s a cell, %2 s a leg</source>
        <translation>每格 %1 秒，每段启停 %2 秒</translation>
    </message>
    <message>
        <source>%1 s a cell, %2 s a turn</source>
        <translation>每格 %1 秒，每次转向 %2 秒</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save under another name</source>
        <translation>用另一个名称保存</translation>
    </message>
    <message>
        <source>&amp;Map As</source>
        <translation>地图(&amp;M)</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Write a copy of the map in this form</source>
        <translation>以此格式写出地图的副本</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>关闭选项卡(&amp;C)</translation>
    </message>
    <message>
        <source>Close this tab</source>
        <translation>关闭此选项卡</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Close Sokoscope</source>
        <translation>关闭 Sokoscope</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Export Map</source>
        <translation>导出地图</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的修改</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要保存对 %1 的修改吗？</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
</context>
<context>
    <name>SerialLink</name>
    <message>
        <source>This build has no serial ports: the Qt Serial Port module was not installed when it was made.</source>
        <translation>此版本不支持串口：构建时没有安装 Qt Serial Port 模块。</translation>
    </message>
</context>
<context>
    <name>SetExport</name>
    <message>
        <source>In level %1 the car will start at %2, not at %3 as drawn.</source>
        <translation>第 %1 关的小车将从 %2 出发，而不是图上画的 %3。</translation>
    </message>
    <message>
        <source>The files have no labels.</source>
        <translation>导出的文件不含标签。</translation>
    </message>
    <message>
        <source>Titles and notes stay in the set.</source>
        <translation>标题和备注只留在赛题集中。</translation>
    </message>
    <message>
        <source>Kept plans and returns stay in the set.</source>
        <translation>保留的方案和返航设置只留在赛题集中。</translation>
    </message>
    <message>
        <source>The set has no levels.</source>
        <translation>赛题集中没有关卡。</translation>
    </message>
    <message>
        <source>Level %1 cannot be exported. %2</source>
        <translation>无法导出第 %1 关。%2</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be made.</source>
        <translation>无法创建文件夹“%1”。</translation>
    </message>
    <message>
        <source>%1 Only the levels before level %2 were written.</source>
        <translation>%1 只写入了第 %2 关之前的关卡。</translation>
    </message>
</context>
<context>
    <name>SetFile</name>
    <message>
        <source>“%1” is not a key here. The keys are: %2.</source>
        <translation>此处不能使用键“%1”。可用的键有：%2。</translation>
    </message>
    <message>
        <source>The key “%1” is given twice.</source>
        <translation>键“%1”出现了两次。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number of seconds from 1 to %2.</source>
        <translation>“%1”不是 1 到 %2 之间的整数秒数。</translation>
    </message>
    <message>
        <source>“%1” is not a kind of level. The kinds are: %2.</source>
        <translation>“%1”不是关卡类型。可用的类型有：%2。</translation>
    </message>
    <message>
        <source>The map of level %1 is not in the map format of this release.</source>
        <translation>第 %1 关的地图不是本版本的地图格式。</translation>
    </message>
    <message>
        <source>A set holds at most %1 levels.</source>
        <translation>一个赛题集最多包含 %1 关。</translation>
    </message>
    <message>
        <source>Level %1 has no map.</source>
        <translation>第 %1 关没有地图。</translation>
    </message>
    <message>
        <source>Level %1 has a second map. Put a line %2 before each.</source>
        <translation>第 %1 关有两张地图。请在每张地图前加一行 %2。</translation>
    </message>
    <message>
        <source>Level %1 has text that is no part of its map.</source>
        <translation>第 %1 关有不属于地图的文字。</translation>
    </message>
    <message>
        <source>“%1” is not a format number.</source>
        <translation>“%1”不是格式版本号。</translation>
    </message>
    <message>
        <source>The set has format %1, from a newer release. This one reads format %2.</source>
        <translation>赛题集的格式版本为 %1，来自更新的版本。本版本读取格式 %2。</translation>
    </message>
    <message>
        <source>It is not a contest set, whose first line is “%1”.</source>
        <translation>这不是赛题集。赛题集的第一行是“%1”。</translation>
    </message>
    <message>
        <source>A line %1 must come before “%2”.</source>
        <translation>“%2”之前必须有一行 %1。</translation>
    </message>
    <message>
        <source>The set has no levels.</source>
        <translation>赛题集中没有关卡。</translation>
    </message>
    <message>
        <source>Of its %1 frames, the first was taken.</source>
        <translation>共有 %1 帧，已取第一帧。</translation>
    </message>
</context>
<context>
    <name>SetSheets</name>
    <message>
        <source>Arrows show the pushes. The car drives straight from each cell to the next, and reads a label at each *.</source>
        <translation>箭头表示推动。小车在所列格子之间直线行驶，在标有 * 的位置识别标签。</translation>
    </message>
    <message>
        <source>%1: solutions</source>
        <translation>%1：参考解</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <translation>起点：%1</translation>
    </message>
    <message>
        <source>Boxes: %1</source>
        <translation>箱子：%1</translation>
    </message>
    <message>
        <source>Exits: %1</source>
        <translation>目的地：%1</translation>
    </message>
    <message>
        <source>Bombs: %1</source>
        <translation>炸弹：%1</translation>
    </message>
    <message>
        <source>Cells are (x,y): the column and then the row, from 0 at the top left. A label follows “=”.</source>
        <translation>格子写作 (x,y)：先列后行，左上角从 0 开始。“=”后面是标签。</translation>
    </message>
    <message>
        <source>Start zone</source>
        <translation>发车区</translation>
    </message>
</context>
<context>
    <name>SetText</name>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>第 %1 关：%2</translation>
    </message>
    <message>
        <source>1 box</source>
        <translation>1 个箱子</translation>
    </message>
    <message>
        <source>%1 boxes</source>
        <translation>%1 个箱子</translation>
    </message>
    <message>
        <source>%1, 1 bomb</source>
        <translation>%1，1 个炸弹</translation>
    </message>
    <message>
        <source>%1, %2 bombs</source>
        <translation>%1，%2 个炸弹</translation>
    </message>
    <message>
        <source>least %1, mean %2, most %3</source>
        <translation>最短 %1，平均 %2，最长 %3</translation>
    </message>
    <message>
        <source>a sample: %1 of %L2 labellings</source>
        <translation>抽样：%L2 种标签分配中的 %1 种</translation>
    </message>
    <message>
        <source>over the solved labellings: %1 of %2</source>
        <translation>仅统计有解的标签分配：%1/%2</translation>
    </message>
    <message>
        <source>over all %1 labellings</source>
        <translation>统计了全部 %1 种标签分配</translation>
    </message>
    <message>
        <source>It cannot be played as it stands.</source>
        <translation>这一关目前无法运行。</translation>
    </message>
    <message>
        <source>Not checked yet.</source>
        <translation>尚未检查。</translation>
    </message>
    <message>
        <source>It can be solved.</source>
        <translation>有解。</translation>
    </message>
    <message>
        <source>Not known: no plan was found.</source>
        <translation>未知：没有找到方案。</translation>
    </message>
    <message>
        <source>It cannot be solved.</source>
        <translation>无解。</translation>
    </message>
    <message>
        <source>Not fair: %1 of the %2 labellings tried cannot be solved.</source>
        <translation>不公平：已试的 %2 种标签分配中有 %1 种无解。</translation>
    </message>
    <message>
        <source>Not known: no plan was found for %1 of the %2 labellings tried.</source>
        <translation>未知：已试的 %2 种标签分配中有 %1 种没有找到方案。</translation>
    </message>
    <message>
        <source>Fair so far: every labelling tried can be solved.</source>
        <translation>目前公平：已试的标签分配都有解。</translation>
    </message>
    <message>
        <source>Fair: every labelling can be solved.</source>
        <translation>公平：每种标签分配都有解。</translation>
    </message>
    <message>
        <source>It takes %1, which misses the target of %2 s.</source>
        <translation>用时 %1，未达到 %2 秒的目标用时。</translation>
    </message>
    <message>
        <source>There is no total until every level has a plan.</source>
        <translation>每一关都有方案后才能算出总用时。</translation>
    </message>
    <message>
        <source>Total, from a sample: %1.</source>
        <translation>总用时（抽样）：%1。</translation>
    </message>
    <message>
        <source>Total: %1.</source>
        <translation>总用时：%1。</translation>
    </message>
    <message>
        <source>Under contest rules, for a mecanum car that keeps to rows and columns: %1 s a cell, %2 s a leg.</source>
        <translation>按比赛规则、只沿行列行驶的麦轮车计时：每格 %1 秒，每段启停 %2 秒。</translation>
    </message>
    <message>
        <source>Under contest rules, for a mecanum car: %1 s a cell, %2 s a leg.</source>
        <translation>按比赛规则、麦轮车计时：每格 %1 秒，每段启停 %2 秒。</translation>
    </message>
    <message>
        <source>The contest has three levels: any box to any exit, then labels, then labels and bombs.</source>
        <translation>比赛共三关，依次为：任意箱子到任意目的地、带标签、带标签和炸弹。</translation>
    </message>
    <message>
        <source>A robot that turns is timed as a mecanum car with the same figures.</source>
        <translation>转向车会按参数相同的麦轮车计时。</translation>
    </message>
</context>
<context>
    <name>Sets</name>
    <message>
        <source>New Con&amp;test Set</source>
        <translation>新建赛题集(&amp;T)</translation>
    </message>
    <message>
        <source>Start a set of levels, to time, export and print</source>
        <translation>新建一组关卡，用于计时、导出和打印</translation>
    </message>
    <message>
        <source>Add to Contest &amp;Set</source>
        <translation>添加到赛题集(&amp;S)</translation>
    </message>
    <message>
        <source>Add a copy of this map to the set that was last shown, or to a new one</source>
        <translation>把这张地图的副本加入最近显示的赛题集，没有则新建一个</translation>
    </message>
    <message>
        <source>Generate Contest Se&amp;t…</source>
        <translation>生成赛题集(&amp;T)…</translation>
    </message>
    <message>
        <source>Make fair levels that take the times that you give</source>
        <translation>按给定的用时生成公平的关卡</translation>
    </message>
    <message>
        <source>The &amp;Organisers&apos; Files…</source>
        <translation>组委会地图文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Write each level of the set as a bare grid with no car</source>
        <translation>把赛题集的每一关写成不含小车的纯网格</translation>
    </message>
    <message>
        <source>&amp;Print Set or Save PDF…</source>
        <translation>打印赛题集或保存 PDF(&amp;P)…</translation>
    </message>
    <message>
        <source>Put the set on paper, with or without its solutions</source>
        <translation>打印赛题集，可附带参考解</translation>
    </message>
    <message>
        <source>Contest set</source>
        <translation>赛题集</translation>
    </message>
    <message>
        <source>The set has no levels to print.</source>
        <translation>赛题集中没有可打印的关卡。</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>2 was read as an exit and 3 as a box. If it is the other way round, choose the dialect numbers-swapped.</source>
        <translation>已把 2 读作目的地、3 读作箱子。如果相反，请选择符号集 numbers-swapped。</translation>
    </message>
    <message>
        <source>* was read as a bomb. If this is classic Sokoban text, where * is a box on its goal, choose the dialect xsb.</source>
        <translation>已把 * 读作炸弹。如果这是经典推箱子文本（* 表示目的地上的箱子），请选择符号集 xsb。</translation>
    </message>
    <message>
        <source>The space outside the outline was filled with wall.</source>
        <translation>轮廓之外的区域已用墙填满。</translation>
    </message>
    <message>
        <source>Row %1 has %2 cells, but the other rows have %3.</source>
        <translation>地图中 y = %1 的一行有 %2 格，而其他行有 %3 格。</translation>
    </message>
    <message>
        <source>Row %1 is not a row of cells: “%2”.</source>
        <translation>第 %1 排不是一排格子：“%2”。</translation>
    </message>
    <message>
        <source>Each small letter was read as a box, and its capital as the exit for it.</source>
        <translation>每个小写字母读作箱子，对应的大写字母读作它的目的地。</translation>
    </message>
</context>
<context>
    <name>SlcMaps</name>
    <message>
        <source>Line %1: A map needs at least 3 rows, and this level has %2.</source>
        <translation>第 %1 行：地图至少需要 3 行，而这一关只有 %2 行。</translation>
    </message>
    <message>
        <source>Line %1: The XML is not valid: %2</source>
        <translation>第 %1 行：XML 无效：%2</translation>
    </message>
</context>
<context>
    <name>SocketLink</name>
    <message>
        <source>To listen, give an address of this computer in numbers</source>
        <translation>监听时请填写本机的数字地址</translation>
    </message>
    <message>
        <source>There is no answer</source>
        <translation>没有应答</translation>
    </message>
</context>
<context>
    <name>SolutionText</name>
    <message>
        <source>Read labels</source>
        <translation>识别标签</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>爆破</translation>
    </message>
    <message>
        <source>Park</source>
        <translation>暂放</translation>
    </message>
    <message>
        <source>Deliver</source>
        <translation>送达</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>返航</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>行驶</translation>
    </message>
    <message>
        <source>It cannot be played as it stands.</source>
        <translation>这一关目前无法运行。</translation>
    </message>
    <message>
        <source>No plan: %1.</source>
        <translation>没有方案：%1。</translation>
    </message>
    <message>
        <source>%1, from %2.</source>
        <translation>从 %2 出发，用时 %1。</translation>
    </message>
    <message>
        <source>%1 with these labels, from %2.</source>
        <translation>按图中标签，从 %2 出发，用时 %1。</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <translation>%1. %2：%3</translation>
    </message>
</context>
<context>
    <name>SolveReport</name>
    <message>
        <source>Solving: %1, %2 positions, no plan yet. Esc stops.</source>
        <translation>正在求解：%1，%2 个局面，尚无方案。按 Esc 停止。</translation>
    </message>
    <message>
        <source>The map has no solution. %1</source>
        <translation>地图无解。%1</translation>
    </message>
    <message>
        <source>The labels must be read again. %1</source>
        <translation>标签必须重新识别。%1</translation>
    </message>
    <message>
        <source>No plan was found. %1</source>
        <translation>未找到方案。%1</translation>
    </message>
    <message>
        <source>This plan delivers every box, but none was found that also returns to %1.</source>
        <translation>此方案送达了所有箱子，但未找到还能返航到 %1 的方案。</translation>
    </message>
    <message>
        <source>Return to the start instead</source>
        <translation>改为返回起点</translation>
    </message>
    <message>
        <source>Return to the start</source>
        <translation>返回起点</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>Solving: %1, %2 positions. Best so far: %3. Esc stops and keeps it.</source>
        <translation>正在求解：%1，%2 个局面。目前最好：%3。按 Esc 停止并保留。</translation>
    </message>
    <message>
        <source>Solved in %1 ms: %2. %3 Space plays it.</source>
        <translation>用时 %1 ms 解出：%2。%3按空格键播放。</translation>
    </message>
    <message>
        <source>Solved in %1 ms: %2, recognition included. %3</source>
        <translation>用时 %1 毫秒解出：%2（含识别）。%3</translation>
    </message>
    <message>
        <source>Search harder</source>
        <translation>加大力度</translation>
    </message>
</context>
<context>
    <name>Solving</name>
    <message>
        <source>&amp;Solve</source>
        <translation>求解(&amp;S)</translation>
    </message>
    <message>
        <source>Find the best plan</source>
        <translation>寻找最好的方案</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>Stop solving, and keep the best plan so far</source>
        <translation>停止求解，保留目前最好的方案</translation>
    </message>
    <message>
        <source>Copy &amp;Path</source>
        <translation>复制路径(&amp;P)</translation>
    </message>
    <message>
        <source>Copy the whole path, recognition included</source>
        <translation>复制完整路径，含识别部分</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>正在求解</translation>
    </message>
    <message>
        <source>There is no path to copy yet. F5 solves.</source>
        <translation>还没有可复制的路径。按 F5 求解。</translation>
    </message>
    <message>
        <source>The path is on the clipboard.</source>
        <translation>路径已复制到剪贴板。</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Draw the map. The arrow keys move the cell cursor</source>
        <translation>绘制地图。方向键移动光标</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>回放(&amp;R)</translation>
    </message>
    <message>
        <source>Watch the plan. The arrow keys step through it</source>
        <translation>观看方案。方向键单步</translation>
    </message>
    <message>
        <source>&amp;Drive</source>
        <translation>驾驶(&amp;D)</translation>
    </message>
    <message>
        <source>Take the wheel from this step. The arrow keys move the car</source>
        <translation>从这一步开始接手。方向键移动小车</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
</context>
<context>
    <name>StoryText</name>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Read 1 label</source>
        <translation>识别 1 个标签</translation>
    </message>
    <message>
        <source>Read %1 labels</source>
        <translation>识别 %1 个标签</translation>
    </message>
    <message>
        <source>Blast %1 with %2</source>
        <translation>用%2 爆破 %1</translation>
    </message>
    <message>
        <source>Park %1 at %2</source>
        <translation>把%1 暂放到 %2</translation>
    </message>
    <message>
        <source>Deliver %1 to %2</source>
        <translation>把%1 送到%2</translation>
    </message>
    <message>
        <source>Drive to %1</source>
        <translation>行驶到 %1</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>识别</translation>
    </message>
    <message>
        <source>Blast %1</source>
        <translation>引爆 %1</translation>
    </message>
    <message>
        <source>Park %1</source>
        <translation>暂放 %1</translation>
    </message>
    <message>
        <source>Deliver %1</source>
        <translation>送达 %1</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>返航</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>行驶</translation>
    </message>
    <message>
        <source>Lets %1 reach an exit.</source>
        <translation>使%1 能够到达目的地。</translation>
    </message>
    <message>
        <source>Opens a way for %1.</source>
        <translation>为%1 打开通路。</translation>
    </message>
    <message>
        <source>Frees %1.</source>
        <translation>解放%1。</translation>
    </message>
    <message>
        <source>Opens the car&apos;s way to labels.</source>
        <translation>为小车打开去识别标签的路。</translation>
    </message>
    <message>
        <source>Opens the car&apos;s way to %1.</source>
        <translation>为小车打开通往%1 的路。</translation>
    </message>
    <message>
        <source>Opens the car&apos;s way home.</source>
        <translation>为小车打开返航的路。</translation>
    </message>
    <message>
        <source>Gets the bomb out of the way.</source>
        <translation>把挡路的炸弹清掉。</translation>
    </message>
    <message>
        <source>No later step uses what it opens.</source>
        <translation>之后没有任何一步用到它炸开的地方。</translation>
    </message>
    <message>
        <source>Without it there is no plan.</source>
        <translation>没有它就无解。</translation>
    </message>
    <message>
        <source>Without it no plan was found.</source>
        <translation>没有它则找不到方案。</translation>
    </message>
    <message>
        <source>Without it no way home was found.</source>
        <translation>没有它则找不到返航的路。</translation>
    </message>
    <message>
        <source>A plan without it takes %1.</source>
        <translation>不用它的方案需要 %1。</translation>
    </message>
    <message>
        <source>Saves %1: a plan without it takes %2.</source>
        <translation>节省 %1：不用它的方案需要 %2。</translation>
    </message>
    <message>
        <source>It is not needed: a plan without it takes %1.</source>
        <translation>它并非必要：不用它的方案需要 %1。</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>不可能</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>%1, not home</source>
        <translation>%1，未返航</translation>
    </message>
    <message>
        <source>The furthest position has %1 of %2 boxes delivered. Left: %3.</source>
        <translation>走得最远的局面送达了 %2 个箱子中的 %1 个。还剩：%3。</translation>
    </message>
    <message>
        <source>Push %1 to %2</source>
        <translation>把%1 推到 %2</translation>
    </message>
    <message>
        <source>Push %1</source>
        <translation>推动 %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和%2</translation>
    </message>
    <message>
        <source>The furthest route reads %1 of %2 labels.</source>
        <translation>走得最远的识别路线读到了 %2 个标签中的 %1 个。</translation>
    </message>
</context>
<context>
    <name>StreamFormat</name>
    <message>
        <source>Lines of numbers</source>
        <translation>文本数字行</translation>
    </message>
    <message>
        <source>Head, floats, tail</source>
        <translation>帧头 + 浮点数 + 帧尾</translation>
    </message>
</context>
<context>
    <name>StreamMaps</name>
    <message>
        <source>The %1 cells start at byte %2. The bytes around them were not used.</source>
        <translation>这 %1 个格子从第 %2 字节开始，前后的字节没有使用。</translation>
    </message>
    <message>
        <source>Bytes next to the cells look like cells too, so check that the map is not shifted.</source>
        <translation>格子旁边的字节看起来也像格子，请核对地图是否有偏移。</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>It holds binary data, not text.</source>
        <translation>内容是二进制数据，不是文本。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>大小超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>无法读取：%1。</translation>
    </message>
    <message>
        <source>The file name is empty.</source>
        <translation>文件名为空。</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>所在文件夹不存在</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2.</source>
        <translation>无法保存 %1：%2。</translation>
    </message>
</context>
<context>
    <name>TextPanel</name>
    <message>
        <source>The map as text</source>
        <translation>地图的文本形式</translation>
    </message>
    <message>
        <source>Open a map to edit it here as text.</source>
        <translation>打开地图后，可在这里以文本形式编辑。</translation>
    </message>
    <message>
        <source>Edit the text</source>
        <translation>编辑文本</translation>
    </message>
    <message>
        <source>%1 The board still shows the last text that could be read.</source>
        <translation>%1棋盘仍显示上一次能读取的文本。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Some of this text belongs to no map or key, and would not be saved.</source>
        <translation>有些文字既不属于地图，也不属于任何键，将不会被保存。</translation>
    </message>
</context>
<context>
    <name>ToolPalette</name>
    <message>
        <source>T&amp;ool</source>
        <translation>工具(&amp;O)</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Drag a piece to move it, a box onto an exit to pair them, or across the floor to select</source>
        <translation>拖动元素可移动，把箱子拖到目的地上可配对，在空地上拖动可框选</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Paint the chosen piece. The right button erases</source>
        <translation>绘制所选元素。右键擦除</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Drag a line of the chosen piece</source>
        <translation>用所选元素拖出一条直线</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Drag a rectangle. Shift fills it</source>
        <translation>拖出一个矩形。按住 Shift 为实心</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Fill a connected area with the chosen piece</source>
        <translation>用所选元素填充连通区域</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Turn cells back into floor</source>
        <translation>把格子恢复为空地</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Drag from a box to its exit, or click one and type its label</source>
        <translation>从箱子拖到它的目的地，或点击后输入标签</translation>
    </message>
    <message>
        <source>Return Cell</source>
        <translation>返航点</translation>
    </message>
    <message>
        <source>Click the cell that the car must return to, or the car for its start</source>
        <translation>点击小车必须返回的格子；点击小车则回到起点</translation>
    </message>
    <message>
        <source>P&amp;iece</source>
        <translation>元素(&amp;I)</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Paint walls, or type # at the cursor</source>
        <translation>画墙，或在光标处输入 #</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Place boxes, or type $ at the cursor. A digit then labels the box</source>
        <translation>放置箱子，或在光标处输入 $。再按数字键可设置标签</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>目的地</translation>
    </message>
    <message>
        <source>Place exits, or type . at the cursor. A digit then labels the exit</source>
        <translation>放置目的地，或在光标处输入 .。再按数字键可设置标签</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Place bombs, or type * at the cursor</source>
        <translation>放置炸弹，或在光标处输入 *</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>小车</translation>
    </message>
    <message>
        <source>Place the car, or type @ at the cursor</source>
        <translation>放置小车，或在光标处输入 @</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放/暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Play &amp;Backwards</source>
        <translation>倒放(&amp;B)</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>倒着播放</translation>
    </message>
    <message>
        <source>Next Step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Previous Step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Next Turn</source>
        <translation>下一次转向</translation>
    </message>
    <message>
        <source>On to the next turn</source>
        <translation>前进到下一次转向</translation>
    </message>
    <message>
        <source>Previous Turn</source>
        <translation>上一次转向</translation>
    </message>
    <message>
        <source>Back to the turn before</source>
        <translation>后退到上一次转向</translation>
    </message>
    <message>
        <source>Next Push</source>
        <translation>下一次推动</translation>
    </message>
    <message>
        <source>On to the next push</source>
        <translation>前进到下一次推动</translation>
    </message>
    <message>
        <source>Previous Push</source>
        <translation>上一次推动</translation>
    </message>
    <message>
        <source>Back to the push before</source>
        <translation>后退到上一次推动</translation>
    </message>
    <message>
        <source>Next Event</source>
        <translation>下一个事件</translation>
    </message>
    <message>
        <source>On to the next scan, blast, delivery or failure</source>
        <translation>前进到下一次识别、爆破、送达或失败</translation>
    </message>
    <message>
        <source>Previous Event</source>
        <translation>上一个事件</translation>
    </message>
    <message>
        <source>Back to the event before</source>
        <translation>后退到上一个事件</translation>
    </message>
    <message>
        <source>To the &amp;Start</source>
        <translation>跳到开头(&amp;S)</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>跳到开头</translation>
    </message>
    <message>
        <source>To the &amp;End</source>
        <translation>跳到结尾(&amp;E)</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>加速(&amp;F)</translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation>加快播放</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>减速(&amp;L)</translation>
    </message>
    <message>
        <source>Play slower</source>
        <translation>放慢播放</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>推动</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Jump back</source>
        <translation>往回跳</translation>
    </message>
    <message>
        <source>What the buttons on either side jump by</source>
        <translation>两侧按钮按什么跳转</translation>
    </message>
    <message>
        <source>Jump on</source>
        <translation>往前跳</translation>
    </message>
    <message>
        <source>Replay speed</source>
        <translation>回放速度</translation>
    </message>
</context>
<context>
    <name>UnusedLines</name>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>lines %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>What is only a part of a frame was not used: %1.</source>
        <translation>不完整的帧没有使用：%1。</translation>
    </message>
    <message>
        <source>Some text looks like data, but was not used for the map: %1.</source>
        <translation>有些文本像是数据，但没有用于地图：%1。</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>&amp;Examples…</source>
        <translation>入门示例(&amp;E)…</translation>
    </message>
    <message>
        <source>Try designing a map, finding why a plan fails, or comparing plans</source>
        <translation>试一试设计地图、查明方案为何失败或对比方案</translation>
    </message>
    <message>
        <source>Pick a job, and one click opens an example of it.</source>
        <translation>选一件事，点一下就能打开它的示例。</translation>
    </message>
    <message>
        <source>Welcome to Sokoscope</source>
        <translation>欢迎使用 Sokoscope</translation>
    </message>
    <message>
        <source>New map</source>
        <translation>新建地图</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Read the manual</source>
        <translation>阅读手册</translation>
    </message>
    <message>
        <source>You can also drop a map here, or paste one with Ctrl+V.
Help ▸ Examples offers these three again.</source>
        <translation>也可以把地图拖到这里，或按 Ctrl+V 粘贴。
以后可从“帮助 ▸ 入门示例”再次打开这三个示例。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>入门示例</translation>
    </message>
</context>
<context>
    <name>WhatIfReport</name>
    <message>
        <source>With %1: %2.</source>
        <translation>假如%1：%2。</translation>
    </message>
    <message>
        <source>With %1: %2, as before.</source>
        <translation>假如%1：%2，与原来相同。</translation>
    </message>
    <message>
        <source>With %1: %2, which is %3 more.</source>
        <translation>假如%1：%2，多了 %3。</translation>
    </message>
    <message>
        <source>With %1: %2, which is %3 less.</source>
        <translation>假如%1：%2，少了 %3。</translation>
    </message>
    <message>
        <source>With %1: %2</source>
        <translation>假如%1：%2</translation>
    </message>
    <message>
        <source>Search harder</source>
        <translation>加大力度</translation>
    </message>
    <message>
        <source>Solving with %1…</source>
        <translation>正在求解：假如%1…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Where they differ</source>
        <translation>查看差异</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A map editor and visual debugger for Sokoban with bombs.</source>
        <translation>带炸弹推箱子的地图编辑器与可视化调试器。</translation>
    </message>
    <message>
        <source>Maps or puzzles to open.</source>
        <translation>要打开的地图或谜题。</translation>
    </message>
</context>
<context>
    <name>sokoscope::Actions</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>sokoscope::BannerStack</name>
    <message>
        <source>Close this message</source>
        <translation>关闭此消息</translation>
    </message>
</context>
<context>
    <name>sokoscope::BatchModel</name>
    <message>
        <source>Worse than the saved run: %1</source>
        <translation>比已保存的结果差：%1</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2</source>
        <translation>已停止，完成 %1/%2</translation>
    </message>
    <message>
        <source>Solved, proved best</source>
        <translation>已解出，证明最优</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Drive (s)</source>
        <translation>行驶 (s)</translation>
    </message>
    <message>
        <source>Solve (ms)</source>
        <translation>求解 (ms)</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>The proof is of the plan, not of a recognition route before it.</source>
        <translation>证明只针对方案，不包括之前的识别路线。</translation>
    </message>
</context>
<context>
    <name>sokoscope::BlastOverlay</name>
    <message>
        <source>Blast zone</source>
        <translation>爆破范围</translation>
    </message>
    <message>
        <source>Bomb&apos;s route</source>
        <translation>炸弹的路线</translation>
    </message>
    <message>
        <source>Blast Zones</source>
        <translation>爆破范围</translation>
    </message>
    <message>
        <source>Show the zone of the chapter&apos;s blast, and of the selected bomb&apos;s</source>
        <translation>显示本章节的爆破范围，以及所选炸弹的爆破范围</translation>
    </message>
</context>
<context>
    <name>sokoscope::BlastsPanel</name>
    <message>
        <source>Blasts</source>
        <translation>爆破</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>撞击点</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>No plan yet</source>
        <translation>尚无方案</translation>
    </message>
    <message>
        <source>What for</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>不用它</translation>
    </message>
    <message>
        <source>Show the best plan in which the selected bomb does not go off</source>
        <translation>显示不引爆所选炸弹时找到的最好方案</translation>
    </message>
    <message>
        <source>Into another wall</source>
        <translation>改炸别的墙</translation>
    </message>
    <message>
        <source>Show the best plan that pushes the selected bomb into that wall</source>
        <translation>显示把所选炸弹推入那面墙时找到的最好方案</translation>
    </message>
    <message>
        <source>On a map with bombs, each planned blast is listed here with what it is for.</source>
        <translation>地图上有炸弹时，这里会列出每次计划中的爆破及其作用。</translation>
    </message>
    <message>
        <source>Select a bomb to put a cost on each wall that it can reach.</source>
        <translation>选中炸弹，它能炸到的每面墙都会标出代价。</translation>
    </message>
</context>
<context>
    <name>sokoscope::BoardLayers</name>
    <message>
        <source>The rest of the path</source>
        <translation>路径的其余部分</translation>
    </message>
</context>
<context>
    <name>sokoscope::BombReachOverlay</name>
    <message>
        <source>reaches no wall</source>
        <translation>推不到墙</translation>
    </message>
    <message>
        <source>Wall in the bomb&apos;s reach</source>
        <translation>炸弹能撞到的墙</translation>
    </message>
    <message>
        <source>What that blast opens</source>
        <translation>该爆破打通的区域</translation>
    </message>
    <message>
        <source>Previewed blast</source>
        <translation>爆破预览</translation>
    </message>
    <message>
        <source>Selected Bomb&apos;s Reach</source>
        <translation>所选炸弹的可达范围</translation>
    </message>
    <message>
        <source>No plan was found</source>
        <translation>没有找到方案</translation>
    </message>
    <message>
        <source>%1 of a plan that blasts it</source>
        <translation>炸这里的方案的%1</translation>
    </message>
    <message>
        <source>%1 added if it is blasted. Click it to see the plan.</source>
        <translation>炸这里会增加的%1。点击可查看方案。</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>转向次数</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Put a cost on each wall that the selected bomb can reach, and preview the one under the pointer</source>
        <translation>为所选炸弹能炸到的每面墙标出代价，并预览指针下的那一面</translation>
    </message>
    <message>
        <source>No plan uses this bomb on it</source>
        <translation>用这个炸弹炸它就无解</translation>
    </message>
</context>
<context>
    <name>sokoscope::BoxCostOverlay</name>
    <message>
        <source>Dead Cells and Costs</source>
        <translation>死格与代价</translation>
    </message>
    <message>
        <source>For the selected box: where it is lost, and its turns to an exit from everywhere else</source>
        <translation>对所选箱子：在哪些格子会死锁，以及从其余各格到目的地的转向次数</translation>
    </message>
    <message>
        <source>The box is dead here</source>
        <translation>箱子在此死锁</translation>
    </message>
    <message>
        <source>Its turns to an exit</source>
        <translation>到目的地的转向次数</translation>
    </message>
    <message>
        <source>Its turns after a blast</source>
        <translation>爆破后的转向次数</translation>
    </message>
</context>
<context>
    <name>sokoscope::CarRuns</name>
    <message>
        <source>Car&apos;s run %1, %2</source>
        <translation>实车第 %1 次，%2</translation>
    </message>
</context>
<context>
    <name>sokoscope::CellInspector</name>
    <message>
        <source>The shown path is here at step: %1.</source>
        <translation>当前路径经过此格的步：%1。</translation>
    </message>
    <message>
        <source>Cell inspector</source>
        <translation>格子详情</translation>
    </message>
    <message>
        <source>Point at a cell of the board to see what is known of it.</source>
        <translation>指向棋盘上的格子即可查看其信息。</translation>
    </message>
    <message>
        <source>More is known once the map&apos;s errors are fixed.</source>
        <translation>修正地图的错误后可看到更多信息。</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>格子</translation>
    </message>
</context>
<context>
    <name>sokoscope::ComparedBoard</name>
    <message>
        <source>diverge at step %1</source>
        <translation>第 %1 步起不同</translation>
    </message>
    <message>
        <source>✕ step %1</source>
        <translation>✕ 第 %1 步</translation>
    </message>
</context>
<context>
    <name>sokoscope::Comparison</name>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Reversals</source>
        <translation>掉头</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>推动</translation>
    </message>
    <message>
        <source>Blasts</source>
        <translation>爆破</translation>
    </message>
    <message>
        <source>Scans</source>
        <translation>识别</translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>The first step at which it differs from the first plan.</source>
        <translation>与第一个方案开始不同的那一步。</translation>
    </message>
    <message>
        <source>Solves</source>
        <translation>完成任务</translation>
    </message>
    <message>
        <source>The plans diverge at step %1</source>
        <translation>各方案从第 %1 步起不同</translation>
    </message>
    <message>
        <source>Solves, but reads no labels</source>
        <translation>可解，但未识别标签</translation>
    </message>
    <message>
        <source>Diverges at</source>
        <translation>分歧步</translation>
    </message>
    <message>
        <source>Fails at %1</source>
        <comment>a step</comment>
        <translation>第 %1 步失败</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>段数</translation>
    </message>
</context>
<context>
    <name>sokoscope::ContestText</name>
    <message>
        <source>Every box is delivered, so the score is the time: %1.</source>
        <translation>所有箱子都已送达，成绩就是用时：%1。</translation>
    </message>
    <message>
        <source>Score %1: %2 to drive, and %3 for giving up %4. The level counts, with %5 of %6 delivered.</source>
        <translation>成绩 %1：用时 %2，另因放弃%4 罚时 %3。已送达 %5/%6，本关成绩有效。</translation>
    </message>
    <message>
        <source>Score %1: %2 to drive, and %3 for giving up %4. The level does not count, with only %5 of %6 delivered.</source>
        <translation>成绩 %1：用时 %2，另因放弃%4 罚时 %3。只送达 %5/%6，本关成绩无效。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the names of boxes</comment>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>sokoscope::CostHistogram</name>
    <message>
        <source>Labellings by cost</source>
        <translation>按代价统计的标签分配</translation>
    </message>
    <message>
        <source>no plan</source>
        <translation>无方案</translation>
    </message>
    <message>
        <source>Labellings that take %1: %2</source>
        <translation>需要 %1的标签分配：%2 种</translation>
    </message>
    <message>
        <source>about %1 s</source>
        <translation>约 %1 秒</translation>
    </message>
    <message>
        <source>Labellings without a plan: %1</source>
        <translation>没有方案的标签分配：%1 种</translation>
    </message>
</context>
<context>
    <name>sokoscope::DepartureOverlay</name>
    <message>
        <source>The leg that went wrong</source>
        <translation>出错的那一段</translation>
    </message>
    <message>
        <source>Leg %1: %2</source>
        <translation>第 %1 段：%2</translation>
    </message>
    <message>
        <source>Leg That Went Wrong</source>
        <translation>出错的那一段</translation>
    </message>
    <message>
        <source>Mark the first leg that a real car did not drive as planned</source>
        <translation>标出实车第一个没有按方案行驶的段</translation>
    </message>
</context>
<context>
    <name>sokoscope::Diagnoser</name>
    <message>
        <source>%1. %2</source>
        <comment>a status, then its reason</comment>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Repaired after step %1</source>
        <translation>从第 %1 步后修复</translation>
    </message>
    <message>
        <source>No repair was found.</source>
        <translation>未找到修复办法。</translation>
    </message>
    <message>
        <source>Best score after step %1</source>
        <translation>第 %1 步之后的最好成绩</translation>
    </message>
</context>
<context>
    <name>sokoscope::DiagnosisOverlay</name>
    <message>
        <source>unread</source>
        <translation>未识别</translation>
    </message>
    <message>
        <source>Never read</source>
        <translation>始终未识别</translation>
    </message>
    <message>
        <source>No way to an exit from here</source>
        <translation>从这里到不了目的地</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>死锁</translation>
    </message>
    <message>
        <source>Step that loses the map</source>
        <translation>导致无解的一步</translation>
    </message>
    <message>
        <source>Illegal step</source>
        <translation>非法的一步</translation>
    </message>
    <message>
        <source>Wasted turns</source>
        <translation>多余的转向</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Mark the illegal step, the deadlock, unread targets and wasted turns</source>
        <translation>标出非法的一步、死锁、未识别的目标和多余的转向</translation>
    </message>
    <message>
        <source>Lost at step %1: %2</source>
        <translation>自第 %1 步起无解：%2</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>✕ step %1</source>
        <translation>✕ 第 %1 步</translation>
    </message>
    <message>
        <source>Wasted time</source>
        <translation>浪费的时间</translation>
    </message>
</context>
<context>
    <name>sokoscope::DiagnosisPanel</name>
    <message>
        <source>There is no text to read a path from.</source>
        <translation>没有可供读取路径的文本。</translation>
    </message>
    <message>
        <source>&amp;Repair Path</source>
        <translation>修复路径(&amp;R)</translation>
    </message>
    <message>
        <source>Keep the longest prefix that can still win, and solve from there</source>
        <translation>保留仍能完成任务的最长前缀，并从那里继续求解</translation>
    </message>
    <message>
        <source>&amp;Paste Path</source>
        <translation>粘贴路径(&amp;P)</translation>
    </message>
    <message>
        <source>Diagnose the path on the clipboard</source>
        <translation>诊断剪贴板中的路径</translation>
    </message>
    <message>
        <source>&amp;Open Path…</source>
        <translation>打开路径(&amp;O)…</translation>
    </message>
    <message>
        <source>Diagnose the path in a file or a serial log</source>
        <translation>诊断文件或串口日志中的路径</translation>
    </message>
    <message>
        <source>Open Path</source>
        <translation>打开路径</translation>
    </message>
    <message>
        <source>&amp;Edit Path</source>
        <translation>编辑路径(&amp;E)</translation>
    </message>
    <message>
        <source>Edit the letters of the path that is shown, or type a new one</source>
        <translation>编辑当前路径的字母，或输入新路径</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Reads labels</source>
        <translation>含识别</translation>
    </message>
    <message>
        <source>Back to mine</source>
        <translation>回到我的路径</translation>
    </message>
    <message>
        <source>Show the path above again</source>
        <translation>重新显示上方的路径</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Replay what the selected finding speaks of</source>
        <translation>回放所选结论描述的情形</translation>
    </message>
    <message>
        <source>The path is, or begins with, a recognition route: list the targets that it never reads and the labellings that it spoils</source>
        <translation>路径是识别路线，或以识别路线开头：列出它始终未识别的目标，以及因它而无解的标签分配</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Open a map, and paste a path here to see why it fails.</source>
        <translation>打开地图并在这里粘贴路径，即可查看失败原因。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>处理中…</translation>
    </message>
    <message>
        <source>Findings on “%1”:</source>
        <translation>对“%1”的诊断：</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>读取方式</translation>
    </message>
    <message>
        <source>Correct the case or the coordinates of the path</source>
        <translation>更正路径的大小写含义或坐标</translation>
    </message>
    <message>
        <source>Pattern of a waypoint</source>
        <translation>路径点的模式</translation>
    </message>
    <message>
        <source>A regular expression with groups named x and y, or row and col</source>
        <translation>正则表达式，含名为 x 和 y，或 row 和 col 的分组</translation>
    </message>
    <message>
        <source>The text above could not be read.</source>
        <translation>无法读取上面的文本。</translation>
    </message>
    <message>
        <source>Your solver: %1</source>
        <translation>你的求解器：%1</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Show the best score</source>
        <translation>显示最好成绩</translation>
    </message>
    <message>
        <source>The repair takes back the step that loses a box.</source>
        <translation>修复撤回了导致箱子无法送达的那一步。</translation>
    </message>
</context>
<context>
    <name>sokoscope::DifferencesPanel</name>
    <message>
        <source>Differences between the plans</source>
        <translation>方案之间的差异</translation>
    </message>
    <message>
        <source>&amp;Compare Plans</source>
        <translation>对比方案(&amp;C)</translation>
    </message>
    <message>
        <source>Show the ticked plans together, or else those kept last</source>
        <translation>同时显示勾选的方案；未勾选时显示最近保留的方案</translation>
    </message>
    <message>
        <source>&amp;Overlay on One Board</source>
        <translation>叠加在同一棋盘(&amp;O)</translation>
    </message>
    <message>
        <source>Draw the plans on one board, not side by side</source>
        <translation>把各方案画在同一棋盘上，而不是并排显示</translation>
    </message>
    <message>
        <source>Link by Robot &amp;Time</source>
        <translation>按小车用时同步(&amp;T)</translation>
    </message>
    <message>
        <source>Show every plan at the same second, not at the same step</source>
        <translation>按同一时刻而不是同一步显示各方案</translation>
    </message>
    <message>
        <source>Go to First &amp;Divergence</source>
        <translation>跳到首个分歧(&amp;D)</translation>
    </message>
    <message>
        <source>Go to the last position that the plans share</source>
        <translation>跳到各方案共有的最后一个局面</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Overlaid</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>按时间</translation>
    </message>
    <message>
        <source>Tick two to four kept plans, and their differences are listed here.</source>
        <translation>勾选两到四个保留的方案，这里会列出它们的差异。</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Link by C&amp;hapter</source>
        <translation>按章节同步(&amp;H)</translation>
    </message>
    <message>
        <source>Show every plan at the same job, such as the delivery of one box</source>
        <translation>让每个方案都显示同一件事，例如送同一个箱子</translation>
    </message>
    <message>
        <source>By chapter</source>
        <translation>按章节</translation>
    </message>
</context>
<context>
    <name>sokoscope::Docks</name>
    <message>
        <source>Show or hide the %1 panel</source>
        <translation>显示或隐藏“%1”面板</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
</context>
<context>
    <name>sokoscope::Document</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>sokoscope::Documents</name>
    <message>
        <source>Open documents</source>
        <translation>已打开的文档</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 files were opened. The Library and Batch panels take whole folders.</source>
        <translation>共 %2 个文件，只打开了前 %1 个。“地图库”和“批量”面板可以处理整个文件夹。</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>粘贴的内容</translation>
    </message>
    <message>
        <source>That text cannot be opened. %1</source>
        <translation>无法打开该文本。%1</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>无法打开 %1。%2</translation>
    </message>
    <message>
        <source>The other program did not hand it over.</source>
        <translation>对方程序没有交出图片。</translation>
    </message>
    <message>
        <source>That picture cannot be opened. %1</source>
        <translation>无法打开该图片。%1</translation>
    </message>
</context>
<context>
    <name>sokoscope::DriveBar</name>
    <message>
        <source>Step %1 loses the map. %2</source>
        <translation>第 %1 步导致无解。%2</translation>
    </message>
    <message>
        <source>The arrow keys drive on from this step. Backspace undoes, and H gives a hint.</source>
        <translation>用方向键从这一步继续驾驶。Backspace 撤销，H 给出提示。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Driving &amp;Hint</source>
        <translation>驾驶提示(&amp;H)</translation>
    </message>
    <message>
        <source>Drive from this step, and show how the planner would go on (H while driving)</source>
        <translation>从这一步开始驾驶，并显示规划器会怎样继续（驾驶时按 H）</translation>
    </message>
</context>
<context>
    <name>sokoscope::DuelForm</name>
    <message>
        <source>Solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>The command that runs your solver. {map} stands for the map&apos;s file. It prints a path, or “no solution”.</source>
        <translation>运行你的求解器的命令。{map} 代表地图文件。它应输出路径或“no solution”。</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>地图来源</translation>
    </message>
    <message>
        <source>What both solvers are given</source>
        <translation>交给两个求解器的题目</translation>
    </message>
    <message>
        <source>Generated maps</source>
        <translation>生成的地图</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Rotation game</source>
        <translation>旋转游戏</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many maps to generate</source>
        <translation>生成多少张地图</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Labels, dialect, return, timeout and the kind of maps</source>
        <translation>标签、符号集、返航、时限和地图类型</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>The same seed gives the same maps</source>
        <translation>种子相同则地图相同</translation>
    </message>
    <message>
        <source>1 to 3</source>
        <translation>1 到 3</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>On each generated map</source>
        <translation>每张生成地图上的数量</translation>
    </message>
    <message>
        <source>0 to 2</source>
        <translation>0 到 2</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>It reads</source>
        <translation>输入格式</translation>
    </message>
    <message>
        <source>The form of map that your solver reads</source>
        <translation>你的求解器读取的地图格式</translation>
    </message>
    <message>
        <source>It prints</source>
        <translation>输出写法</translation>
    </message>
    <message>
        <source>What case means in your solver&apos;s paths</source>
        <translation>你的求解器所输出路径中大小写的含义</translation>
    </message>
    <message>
        <source>Whichever style fits</source>
        <translation>自动判断</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>优化目标</translation>
    </message>
    <message>
        <source>What plans are compared by</source>
        <translation>按什么比较方案</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>How long your solver may take for one map</source>
        <translation>你的求解器在每张地图上的时限</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Every map needs its bombs</source>
        <translation>每张地图都必须用炸弹</translation>
    </message>
    <message>
        <source>Generate only maps that cannot be solved without their bombs</source>
        <translation>只生成不用炸弹就无解的地图</translation>
    </message>
    <message>
        <source>Play with labels</source>
        <translation>带标签对拍</translation>
    </message>
    <message>
        <source>They replace {box_labels} and {exit_labels} in the command, or else follow the grid</source>
        <translation>标签替换命令中的 {box_labels} 和 {exit_labels}，否则附在网格之后</translation>
    </message>
    <message>
        <source>Give the map on standard input</source>
        <translation>通过标准输入传入地图</translation>
    </message>
    <message>
        <source>That is done anyway if the command has no {map}</source>
        <translation>命令中没有 {map} 时本就如此</translation>
    </message>
    <message>
        <source>The car must return</source>
        <translation>小车必须返航</translation>
    </message>
    <message>
        <source>A path must end on the start cell</source>
        <translation>路径必须在起点结束</translation>
    </message>
    <message>
        <source>Report worse plans</source>
        <translation>报告较差的方案</translation>
    </message>
    <message>
        <source>Play on a Folder of Maps</source>
        <translation>用地图文件夹对拍</translation>
    </message>
    <message>
        <source>Folder %1…</source>
        <translation>文件夹 %1…</translation>
    </message>
    <message>
        <source>It prints a recognition route</source>
        <translation>它输出识别路线</translation>
    </message>
    <message>
        <source>Judge each answer as a route that reads the labels, alone or with a plan after it</source>
        <translation>把每个答案当作识别标签的路线来判定，后面可以带方案，也可以不带</translation>
    </message>
    <message>
        <source>A legal plan that costs more than Sokoscope&apos;s is a finding</source>
        <translation>合法但代价高于 Sokoscope 的方案也算问题</translation>
    </message>
</context>
<context>
    <name>sokoscope::DuelModel</name>
    <message>
        <source>Fixed: %1</source>
        <translation>已修复：%1</translation>
    </message>
    <message>
        <source>Shrunk to %1</source>
        <translation>已缩减为 %1</translation>
    </message>
</context>
<context>
    <name>sokoscope::Editor</name>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>The clipboard holds %1×%2 cells, which do not fit on this map.</source>
        <translation>剪贴板中有 %1×%2 格，这张地图放不下。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turned, the map would be %1 rows high, and the most is %2. Turn a selection, or give the map a half turn.</source>
        <translation>旋转后地图将有 %1 行，而最多为 %2 行。请只旋转选区，或把地图旋转 180°。</translation>
    </message>
    <message>
        <source>Turned, the selection would not fit inside the border.</source>
        <translation>旋转后选区会超出外墙。</translation>
    </message>
    <message>
        <source>Only a box or an exit takes a label. Move the cursor onto one first.</source>
        <translation>只有箱子和目的地能设置标签。请先把光标移上去。</translation>
    </message>
    <message>
        <source>Set label</source>
        <translation>设置标签</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Drag to paint walls; the right button erases. Boxes, exits and bombs are on the left.</source>
        <translation>拖动即可画墙，右键擦除。箱子、目的地和炸弹在左侧。</translation>
    </message>
    <message>
        <source>&amp;New Map</source>
        <translation>新建地图(&amp;N)</translation>
    </message>
    <message>
        <source>Start an empty 16×12 map</source>
        <translation>新建 16×12 的空白地图</translation>
    </message>
</context>
<context>
    <name>sokoscope::ExportDialog</name>
    <message>
        <source>Export Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>&amp;Path…</source>
        <translation>路径(&amp;P)…</translation>
    </message>
    <message>
        <source>Export the path as letters, segments, waypoints, frames, a C array or JSON</source>
        <translation>把路径导出为字母、分段、路径点、帧、C 数组或 JSON</translation>
    </message>
    <message>
        <source>Save the board as it is shown, with its overlays</source>
        <translation>按当前显示保存棋盘，含叠加层</translation>
    </message>
    <message>
        <source>Picture as P&amp;NG…</source>
        <translation>PNG 图片(&amp;N)…</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Picture as S&amp;VG…</source>
        <translation>SVG 图片(&amp;V)…</translation>
    </message>
    <message>
        <source>SVG pictures (*.svg)</source>
        <translation>SVG 图片 (*.svg)</translation>
    </message>
    <message>
        <source>Copy P&amp;icture</source>
        <translation>复制图片(&amp;I)</translation>
    </message>
    <message>
        <source>Copy the board as it is shown, with its overlays</source>
        <translation>按当前显示复制棋盘，含叠加层</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Between pushes and stops, drive at any angle that keeps the car clear</source>
        <translation>在推动和识别点之间，以不会碰撞的任意角度行驶</translation>
    </message>
    <message>
        <source>Exported text</source>
        <translation>导出的文本</translation>
    </message>
    <message>
        <source>The waypoints on the board</source>
        <translation>棋盘上的路径点</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>%1 Only the steps before it are exported.</source>
        <translation>%1只导出此前的各步。</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1 文件 (*.%2)</translation>
    </message>
    <message>
        <source>Straighten drives</source>
        <translation>拉直行驶段</translation>
    </message>
    <message>
        <source>Export “%1”</source>
        <translation>导出“%1”</translation>
    </message>
</context>
<context>
    <name>sokoscope::FairnessPanel</name>
    <message>
        <source>Fairness</source>
        <translation>公平性</translation>
    </message>
    <message>
        <source>Check &amp;Fairness</source>
        <translation>检查公平性(&amp;F)</translation>
    </message>
    <message>
        <source>Solve the map under every labelling</source>
        <translation>在每种标签分配下求解地图</translation>
    </message>
    <message>
        <source>The turns are rough, from a quick search.</source>
        <translation>转向次数来自快速搜索，仅供参考。</translation>
    </message>
    <message>
        <source>Click a row to give the map its labels.</source>
        <translation>点击一行即可把其标签用于地图。</translation>
    </message>
    <message>
        <source>Recognition</source>
        <translation>识别</translation>
    </message>
    <message>
        <source>Roles of the bombs</source>
        <translation>各炸弹的作用</translation>
    </message>
    <message>
        <source>Suggested edits</source>
        <translation>修改建议</translation>
    </message>
    <message>
        <source>Each bomb is judged here: needed, only helpful, or useless.</source>
        <translation>这里评判每个炸弹：必需、有帮助或无用。</translation>
    </message>
    <message>
        <source>Labels are dealt at random on the day. Once the map has boxes and as many exits, this shows whether it works for every deal.</source>
        <translation>比赛当天标签随机分配。地图有了箱子和等量的目的地后，这里会显示是否每种分配都有解。</translation>
    </message>
    <message>
        <source>Start or stop solving the map under each labelling</source>
        <translation>开始或停止在每种标签分配下求解</translation>
    </message>
    <message>
        <source>Labellings tried</source>
        <translation>已试的标签分配</translation>
    </message>
    <message>
        <source>Drive the recognition route first, as on the day. Otherwise the labels count as known.</source>
        <translation>像比赛当天一样先走识别路线。否则视为标签已知。</translation>
    </message>
    <message>
        <source>Labellings</source>
        <translation>标签分配</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Labellings to try: a sample of %1, out of %L2.</source>
        <translation>待试的标签分配：从 %L2 种中抽样 %1 种。</translation>
    </message>
    <message>
        <source>Labellings to try: %1.</source>
        <translation>待试的标签分配：%1 种。</translation>
    </message>
    <message>
        <source>No single edit was found that makes every labelling solvable.</source>
        <translation>未找到只改一处就能让每种标签分配都有解的办法。</translation>
    </message>
    <message>
        <source>If a labelling cannot be solved, single edits that fix it are listed here.</source>
        <translation>若某种标签分配无解，这里列出只改一处即可解决的办法。</translation>
    </message>
    <message>
        <source>Edits (%1)</source>
        <translation>修改 (%1)</translation>
    </message>
    <message>
        <source>The times are rough, from a quick search.</source>
        <translation>用时来自快速搜索，仅供参考。</translation>
    </message>
    <message>
        <source>Mean:</source>
        <translation>平均：</translation>
    </message>
</context>
<context>
    <name>sokoscope::FairnessSurvey</name>
    <message>
        <source>Load labelling</source>
        <translation>载入标签分配</translation>
    </message>
</context>
<context>
    <name>sokoscope::FieldTable</name>
    <message>
        <source>The car&apos;s numbers</source>
        <translation>小车发来的数据</translation>
    </message>
    <message>
        <source>Latest value</source>
        <translation>最新值</translation>
    </message>
    <message>
        <source>It is</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>What number %1 is</source>
        <translation>第 %1 个数的含义</translation>
    </message>
</context>
<context>
    <name>sokoscope::FieldsPanel</name>
    <message>
        <source>Set-up</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>The numbers that a car sends are listed here as they come. Mark x, y, yaw and time.</source>
        <translation>小车发来的数据会实时列在这里。请标出 x、y、航向角和时间。</translation>
    </message>
    <message>
        <source>Take the unit and axes that fit the plan</source>
        <translation>自动选用与方案吻合的单位和坐标轴</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>The unit of x and y, and the way in which each grows</source>
        <translation>x 和 y 的单位，以及各自的正方向</translation>
    </message>
    <message>
        <source>The origin&apos;s row</source>
        <translation>原点所在的行</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>The column and row at the car&apos;s (0, 0)</source>
        <translation>小车坐标 (0, 0) 所在的列和行</translation>
    </message>
    <message>
        <source> cm</source>
        <translation> cm</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>The side of a cell on the floor</source>
        <translation>场地上一格的边长</translation>
    </message>
    <message>
        <source> Hz</source>
        <translation> Hz</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Poses a second, since they have no time</source>
        <translation>位姿不带时间，因此需要知道每秒有多少个</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>数据行</translation>
    </message>
    <message>
        <source>Which of the car&apos;s lines have the poses</source>
        <translation>位姿在小车的哪一种数据行里</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>How the bytes hold the numbers</source>
        <translation>数据在字节流中的格式</translation>
    </message>
    <message>
        <source>This fits better: %1.</source>
        <translation>这样更吻合：%1。</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>已识别：%1</translation>
    </message>
    <message>
        <source>Find it</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>With no name</source>
        <translation>没有名称的行</translation>
    </message>
</context>
<context>
    <name>sokoscope::FileLink</name>
    <message>
        <source>%1 was deleted or moved. It is still open here, and saving writes it again.</source>
        <translation>%1 已被删除或移走。它仍在这里打开着，保存即可重新写入。</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>%1 已被其他程序修改。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>%1 has changed and can no longer be read, so this is still the earlier version. %2</source>
        <translation>%1 已被修改且无法读取，这里仍是之前的版本。%2</translation>
    </message>
    <message>
        <source>%1 changed on disk and was reloaded. Undo brings back the earlier version.</source>
        <translation>%1 在磁盘上有改动，已重新加载。撤销可恢复之前的版本。</translation>
    </message>
    <message>
        <source>%1 holds more than this map, so it is never overwritten. Choose another name.</source>
        <translation>%1 中除了这张地图还有其他内容，因此不会被覆盖。请换一个文件名。</translation>
    </message>
    <message>
        <source>%1 Your edits are still here.</source>
        <translation>%1你的修改仍在。</translation>
    </message>
    <message>
        <source>Not saved, because the file has changed on disk.</source>
        <translation>未保存，因为磁盘上的文件已有改动。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
</context>
<context>
    <name>sokoscope::FindingList</name>
    <message>
        <source>Double-click or press Enter to make this edit.</source>
        <translation>双击或按 Enter 应用此修改。</translation>
    </message>
</context>
<context>
    <name>sokoscope::FindingView</name>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
</context>
<context>
    <name>sokoscope::FitChart</name>
    <message>
        <source>The fit</source>
        <translation>拟合结果</translation>
    </message>
    <message>
        <source>Each dot is the time from the middle of one leg to the middle of the next, over the cells between them. Hollow dots are left out of the fit.</source>
        <translation>每个点是从一段的中点到下一段中点的用时，横轴是其间的格数。空心点不参与拟合。</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 格</translation>
    </message>
</context>
<context>
    <name>sokoscope::FramesOverlay</name>
    <message>
        <source>Differs in the log</source>
        <translation>与日志不一致</translation>
    </message>
    <message>
        <source>Differences in the Log</source>
        <translation>日志中的差异</translation>
    </message>
    <message>
        <source>Mark the cells that a frame of the log shows otherwise</source>
        <translation>标出日志中某一帧与地图不一致的格子</translation>
    </message>
</context>
<context>
    <name>sokoscope::GalleryView</name>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
</context>
<context>
    <name>sokoscope::GenerateDialog</name>
    <message>
        <source>Generate Levels</source>
        <translation>生成关卡</translation>
    </message>
    <message>
        <source>Each ticked level gets a new, fair map whose mean time is near the one given.</source>
        <translation>为每个勾选的关卡生成一张公平的新地图，平均用时接近给定值。</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>The same seed, times and robot give the same maps</source>
        <translation>种子、用时和车型相同时，生成的地图也相同</translation>
    </message>
    <message>
        <source>Replace level %1</source>
        <translation>替换第 %1 关</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stopped. The set is as it was.</source>
        <translation>已停止。赛题集保持不变。</translation>
    </message>
    <message>
        <source>Generate levels</source>
        <translation>生成关卡</translation>
    </message>
    <message>
        <source>Generated with seed %1.</source>
        <translation>已用种子 %1 生成。</translation>
    </message>
</context>
<context>
    <name>sokoscope::GeneratorForm</name>
    <message>
        <source>Boxes, and as many exits</source>
        <translation>箱子数，目的地与之等量</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>The same seed gives the same maps</source>
        <translation>种子相同则地图相同</translation>
    </message>
    <message>
        <source>Fewest turns, with any box to any exit</source>
        <translation>任意配对时转向次数的下限</translation>
    </message>
    <message>
        <source>Most turns, with any box to any exit</source>
        <translation>任意配对时转向次数的上限</translation>
    </message>
    <message>
        <source>Bombs needed</source>
        <translation>必须用炸弹</translation>
    </message>
    <message>
        <source>Only maps that cannot be solved without their bombs</source>
        <translation>只要不用炸弹就无解的地图</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>公平</translation>
    </message>
    <message>
        <source>Only maps that can be solved under every labelling</source>
        <translation>只要在每种标签分配下都有解的地图</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Deal labels to the boxes and exits</source>
        <translation>为箱子和目的地分配标签</translation>
    </message>
    <message>
        <source>Keep drawn</source>
        <translation>保留已画</translation>
    </message>
    <message>
        <source>Keep what is on the current map, and fill in the rest</source>
        <translation>保留当前地图上的内容，补全其余部分</translation>
    </message>
    <message>
        <source>any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>The kind of walls to add</source>
        <translation>要添加的墙的风格</translation>
    </message>
    <message>
        <source>No new walls</source>
        <translation>不加新墙</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>up to</source>
        <translation>至</translation>
    </message>
</context>
<context>
    <name>sokoscope::GeneratorPanel</name>
    <message>
        <source>Generator</source>
        <translation>生成器</translation>
    </message>
    <message>
        <source>&amp;Generate Maps</source>
        <translation>生成地图(&amp;G)</translation>
    </message>
    <message>
        <source>Make a gallery of solvable maps to pick from</source>
        <translation>生成一批有解的地图以供挑选</translation>
    </message>
    <message>
        <source>Start or stop making maps with these settings</source>
        <translation>开始或停止按这些设置生成地图</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>换一批</translation>
    </message>
    <message>
        <source>Generate with the next seed</source>
        <translation>用下一个种子生成</translation>
    </message>
    <message>
        <source>Use Map</source>
        <translation>使用地图</translation>
    </message>
    <message>
        <source>Put the selected map on the empty or kept board, or else in a new tab</source>
        <translation>把所选地图放到空白或被保留的棋盘上，否则在新选项卡中打开</translation>
    </message>
    <message>
        <source>Generated maps</source>
        <translation>生成的地图</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Looking for maps…</source>
        <translation>正在寻找地图…</translation>
    </message>
    <message>
        <source>Press Generate for maps to pick from.</source>
        <translation>点击“生成”即可得到可供挑选的地图。</translation>
    </message>
    <message>
        <source>Use generated map</source>
        <translation>使用生成的地图</translation>
    </message>
</context>
<context>
    <name>sokoscope::GeneratorRun</name>
    <message>
        <source>Seed %1, map %2</source>
        <translation>种子 %1，地图 %2</translation>
    </message>
    <message>
        <source>%1 with recognition</source>
        <translation>%1（含识别）</translation>
    </message>
    <message>
        <source>With any box to any exit and no recognition, it takes %1.</source>
        <translation>任意配对且不含识别时，需要 %1。</translation>
    </message>
</context>
<context>
    <name>sokoscope::HandDriver</name>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Driven by hand</source>
        <translation>手动驾驶</translation>
    </message>
    <message>
        <source>Not possible. %1</source>
        <translation>走不了。%1</translation>
    </message>
    <message>
        <source>Looking for a way…</source>
        <translation>正在寻找走法…</translation>
    </message>
    <message>
        <source>The planner finds no way to deliver every box from here.</source>
        <translation>规划器未找到从这里送达全部箱子的办法。</translation>
    </message>
    <message>
        <source>There is nothing left to do.</source>
        <translation>任务已全部完成。</translation>
    </message>
    <message>
        <source>Hint: %1. That way the whole drive takes %2.</source>
        <translation>提示：%1。这样走全程为 %2。</translation>
    </message>
</context>
<context>
    <name>sokoscope::HeatOverlay</name>
    <message>
        <source>Where the search took the car</source>
        <translation>搜索中小车到过的位置</translation>
    </message>
    <message>
        <source>Search Heat Map</source>
        <translation>搜索热力图</translation>
    </message>
    <message>
        <source>Shade each cell by how often the search had the car there</source>
        <translation>按搜索中小车到达的次数为每格着色</translation>
    </message>
</context>
<context>
    <name>sokoscope::HintOverlay</name>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Driving Hints</source>
        <translation>驾驶提示</translation>
    </message>
    <message>
        <source>Draw a hint as an arrow on the board</source>
        <translation>在棋盘上用箭头画出提示</translation>
    </message>
</context>
<context>
    <name>sokoscope::JobRunner</name>
    <message>
        <source>There is not enough free memory for this.</source>
        <translation>可用内存不足，无法完成此操作。</translation>
    </message>
</context>
<context>
    <name>sokoscope::KeptPlans</name>
    <message>
        <source>%1 (%2)</source>
        <comment>a name, made distinct by a number</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>A map can keep at most %1 plans.</source>
        <translation>一张地图最多保留 %1 个方案。</translation>
    </message>
    <message>
        <source>This drive is on another board than the map, so it cannot be kept with it.</source>
        <translation>此行程所在的局面与地图不同，无法随地图保留。</translation>
    </message>
    <message>
        <source>Keep Plan</source>
        <translation>保留方案</translation>
    </message>
    <message>
        <source>There is no plan to keep yet. Solve, paste a path or drive by hand.</source>
        <translation>还没有可保留的方案。请先求解、粘贴路径或手动驾驶。</translation>
    </message>
    <message>
        <source>Kept as “%1”.</source>
        <translation>已保留为“%1”。</translation>
    </message>
    <message>
        <source>Rename Plan</source>
        <translation>重命名方案</translation>
    </message>
    <message>
        <source>Remove Plan</source>
        <translation>删除方案</translation>
    </message>
</context>
<context>
    <name>sokoscope::LabelMarksOverlay</name>
    <message>
        <source>Must be scanned again</source>
        <translation>必须重新识别</translation>
    </message>
    <message>
        <source>so %1</source>
        <comment>a label that follows from the others</comment>
        <translation>推断为 %1</translation>
    </message>
    <message>
        <source>Recovered label</source>
        <translation>推断出的标签</translation>
    </message>
    <message>
        <source>read %1</source>
        <comment>the label was read as</comment>
        <translation>识别为 %1</translation>
    </message>
    <message>
        <source>Marked misread or unread</source>
        <translation>标为误识别或未识别</translation>
    </message>
    <message>
        <source>Misread Labels</source>
        <translation>误识别的标签</translation>
    </message>
    <message>
        <source>Show the labels marked misread or unread, and what follows from that</source>
        <translation>显示标为误识别或未识别的标签，以及由此带来的后果</translation>
    </message>
</context>
<context>
    <name>sokoscope::LabelTrial</name>
    <message>
        <source>Box %1 must be “%2”, since the exits have one more of those than the boxes read.</source>
        <translation>箱子 %1 必为“%2”，因为带这个标签的目的地比已识别的箱子多一个。</translation>
    </message>
    <message>
        <source>Exit %1 must be “%2”, since the boxes have one more of those than the exits read.</source>
        <translation>目的地 %1 必为“%2”，因为带这个标签的箱子比已识别的目的地多一个。</translation>
    </message>
    <message>
        <source>Box %1 and exit %2 belong together, since the labels read balance. Their label is not known.</source>
        <translation>箱子 %1 与目的地 %2 是一对，因为已识别的标签恰好对得上。它们的标签未知。</translation>
    </message>
    <message>
        <source>These are not the map&apos;s labels, and the car would not notice.</source>
        <translation>这与地图的真实标签不符，而小车不会察觉。</translation>
    </message>
    <message>
        <source>Every label is read, and the two sides balance.</source>
        <translation>所有标签均已识别，且两边对得上。</translation>
    </message>
</context>
<context>
    <name>sokoscope::LabellingTable</name>
    <message>
        <source>Click to give the map these labels.</source>
        <translation>点击即可把这些标签用于地图。</translation>
    </message>
    <message>
        <source>The labels of the exits, in reading order</source>
        <translation>各目的地的标签，按阅读顺序</translation>
    </message>
    <message>
        <source>Exits</source>
        <translation>目的地</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
</context>
<context>
    <name>sokoscope::LabellingView</name>
    <message>
        <source>Labellings</source>
        <translation>标签分配</translation>
    </message>
</context>
<context>
    <name>sokoscope::Legend</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
</context>
<context>
    <name>sokoscope::LegsPanel</name>
    <message>
        <source>Legs</source>
        <translation>各段</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>段</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Plan, s</source>
        <translation>计划/秒</translation>
    </message>
    <message>
        <source>Real, s</source>
        <translation>实际/秒</translation>
    </message>
    <message>
        <source>±</source>
        <translation>±</translation>
    </message>
    <message>
        <source>Plan for this car</source>
        <translation>按这辆车规划</translation>
    </message>
    <message>
        <source>For a car&apos;s run, each leg&apos;s planned and real seconds are listed here, and the robot is fitted to them.</source>
        <translation>这里会列出实车每一段的计划用时和实际用时，并据此拟合车型。</translation>
    </message>
    <message>
        <source>To fit the robot, the car must drive at least four legs of different lengths.</source>
        <translation>小车至少要走完四个长短不同的段，才能拟合车型。</translation>
    </message>
</context>
<context>
    <name>sokoscope::LevelCard</name>
    <message>
        <source>Move this level earlier</source>
        <translation>前移这一关</translation>
    </message>
    <message>
        <source>Move this level later</source>
        <translation>后移这一关</translation>
    </message>
    <message>
        <source>Remove this level</source>
        <translation>移除这一关</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>The kind of level, which decides how it is timed and checked</source>
        <translation>关卡类型，决定如何计时和检查</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标用时</translation>
    </message>
    <message>
        <source>The mean time that this level should take</source>
        <translation>这一关应有的平均用时</translation>
    </message>
    <message>
        <source>No target</source>
        <translation>不设目标</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Open this level in the map editor. The edits go into the set.</source>
        <translation>在地图编辑器中打开这一关。修改会直接写入赛题集。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Put another map in this level&apos;s place</source>
        <translation>用另一张地图替换这一关</translation>
    </message>
    <message>
        <source>Target </source>
        <comment>before a number of seconds</comment>
        <translation>目标 </translation>
    </message>
</context>
<context>
    <name>sokoscope::LevelFigures</name>
    <message>
        <source>The mean time: reading the labels, delivering every box, and driving back</source>
        <translation>平均用时：包括识别标签、送达所有箱子和返航</translation>
    </message>
    <message>
        <source>%1; %2.</source>
        <translation>%1；%2。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>It fits its kind and its target.</source>
        <translation>符合关卡类型和目标用时。</translation>
    </message>
    <message>
        <source>It fits its kind.</source>
        <translation>符合关卡类型。</translation>
    </message>
    <message>
        <source>mean; from %1 to %2</source>
        <translation>平均值，范围 %1至 %2</translation>
    </message>
</context>
<context>
    <name>sokoscope::LevelLink</name>
    <message>
        <source>This map is a level of a set. Your edits go into the set at once.</source>
        <translation>这张地图是赛题集中的一关。修改会立即写入赛题集。</translation>
    </message>
    <message>
        <source>Back to the set</source>
        <translation>返回赛题集</translation>
    </message>
    <message>
        <source>Change in the set</source>
        <translation>赛题集中的修改</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <translation>第 %1 关 · %2</translation>
    </message>
</context>
<context>
    <name>sokoscope::LevelPicker</name>
    <message>
        <source>Generate to a Time…</source>
        <translation>按用时生成…</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>从文件…</translation>
    </message>
    <message>
        <source>From Files…</source>
        <translation>从文件…</translation>
    </message>
    <message>
        <source>Replace the Level</source>
        <translation>替换关卡</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>From the Library</source>
        <translation>从地图库</translation>
    </message>
    <message>
        <source>From the Generator&apos;s Gallery</source>
        <translation>从生成器的候选地图</translation>
    </message>
    <message>
        <source>Empty Map</source>
        <translation>空白地图</translation>
    </message>
    <message>
        <source>From the Tab “%1”</source>
        <translation>从标签页“%1”</translation>
    </message>
    <message>
        <source>Double-click a map in the panel, and it replaces level %1.</source>
        <translation>在面板中双击一张地图，即可替换第 %1 关。</translation>
    </message>
    <message>
        <source>Double-click maps in the panel to add them to this set.</source>
        <translation>在面板中双击地图，即可加入这个赛题集。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>The set is as it was. %1</source>
        <translation>赛题集保持不变。%1</translation>
    </message>
    <message>
        <source>That set has no levels.</source>
        <translation>该赛题集中没有关卡。</translation>
    </message>
    <message>
        <source>Replace level %1</source>
        <translation>替换第 %1 关</translation>
    </message>
    <message>
        <source>Only the first of %1 maps was taken.</source>
        <translation>共 %1 张地图，只取了第一张。</translation>
    </message>
    <message>
        <source>Add levels</source>
        <translation>添加关卡</translation>
    </message>
</context>
<context>
    <name>sokoscope::LevelPicture</name>
    <message>
        <source>Double-click to edit. Drop a map&apos;s file here to replace the level.</source>
        <translation>双击可编辑。把地图文件拖到这里可替换这一关。</translation>
    </message>
    <message>
        <source>Replace this level</source>
        <translation>替换这一关</translation>
    </message>
</context>
<context>
    <name>sokoscope::LibraryPanel</name>
    <message>
        <source>Library</source>
        <translation>地图库</translation>
    </message>
    <message>
        <source>Open from &amp;Library</source>
        <translation>从地图库打开(&amp;L)</translation>
    </message>
    <message>
        <source>Browse the bundled maps, teaching maps and failed plans</source>
        <translation>浏览内置地图、教学地图和失败的方案</translation>
    </message>
    <message>
        <source>Show &amp;Folder in Library…</source>
        <translation>在地图库中显示文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>See thumbnails and verdicts of a folder&apos;s maps</source>
        <translation>查看文件夹中各地图的缩略图和结论</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>地图集</translation>
    </message>
    <message>
        <source>Which maps to show. Double-click a map to open it.</source>
        <translation>显示哪些地图。双击地图即可打开。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Show a folder</source>
        <translation>显示文件夹</translation>
    </message>
    <message>
        <source>Show the maps of a folder of your own</source>
        <translation>显示你自己文件夹中的地图</translation>
    </message>
    <message>
        <source>Folder of Maps</source>
        <translation>地图文件夹</translation>
    </message>
    <message>
        <source>No map here matches the filter.</source>
        <translation>没有符合筛选条件的地图。</translation>
    </message>
    <message>
        <source>No maps were found in this folder.</source>
        <translation>此文件夹中没有找到地图。</translation>
    </message>
    <message>
        <source>The library shows only the first %1 maps of this folder.</source>
        <translation>地图库只显示此文件夹的前 %1 张地图。</translation>
    </message>
</context>
<context>
    <name>sokoscope::LinkForm</name>
    <message>
        <source>Accept other computers and the car&apos;s Wi-Fi</source>
        <translation>允许其他电脑和小车的 Wi-Fi 接入</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Serial port</source>
        <translation>串口</translation>
    </message>
    <message>
        <source>TCP: connect to the car</source>
        <translation>TCP：连接小车</translation>
    </message>
    <message>
        <source>TCP: wait for the car</source>
        <translation>TCP：等待小车连接</translation>
    </message>
    <message>
        <source>UDP: listen</source>
        <translation>UDP：监听</translation>
    </message>
    <message>
        <source>List the ports again</source>
        <translation>刷新串口列表</translation>
    </message>
    <message>
        <source>Without this, only programs on this computer can reach the port</source>
        <translation>不勾选时，只有本机的程序能访问该端口</translation>
    </message>
    <message>
        <source>How the car sends its poses</source>
        <translation>小车用什么方式发送位姿</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Choose a port, or type its name</source>
        <translation>选择串口，或输入它的名称</translation>
    </message>
    <message>
        <source>Baud</source>
        <translation>波特率</translation>
    </message>
    <message>
        <source>The port&apos;s speed, with 8 bits, no parity and 1 stop bit</source>
        <translation>串口速率；8 位数据、无校验、1 位停止位</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>The car&apos;s address</source>
        <translation>小车的地址</translation>
    </message>
    <message>
        <source>The port&apos;s number</source>
        <translation>端口号</translation>
    </message>
    <message>
        <source>No port was found</source>
        <translation>没有找到串口</translation>
    </message>
    <message>
        <source>This build has no serial ports</source>
        <translation>此版本不支持串口</translation>
    </message>
    <message>
        <source>Give the port&apos;s speed in baud.</source>
        <translation>请填写波特率。</translation>
    </message>
    <message>
        <source>Choose a serial port.</source>
        <translation>请选择串口。</translation>
    </message>
    <message>
        <source>Give the car&apos;s address.</source>
        <translation>请填写小车的地址。</translation>
    </message>
</context>
<context>
    <name>sokoscope::LogModel</name>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
</context>
<context>
    <name>sokoscope::LogPanel</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Which run of the log</source>
        <translation>日志中的哪一次运行</translation>
    </message>
    <message>
        <source>Which map to judge the run on</source>
        <translation>在哪张地图上判定这次运行</translation>
    </message>
    <message>
        <source>Lines of the log</source>
        <translation>日志的各行</translation>
    </message>
    <message>
        <source>Open or paste your solver&apos;s output or a serial log, and each line is linked to its steps here.</source>
        <translation>打开或粘贴求解器的输出或串口日志，每一行都会在这里与它的步骤对应起来。</translation>
    </message>
    <message>
        <source>Run %1 of %2: line %3</source>
        <translation>第 %1/%2 次运行：第 %3 行</translation>
    </message>
    <message>
        <source>Run %1 of %2: lines %3 to %4</source>
        <translation>第 %1/%2 次运行：第 %3 至 %4 行</translation>
    </message>
    <message>
        <source>On the open map</source>
        <translation>在当前地图上</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>differs at %1</source>
        <translation>%1 处不同</translation>
    </message>
    <message>
        <source>another map</source>
        <translation>另一张地图</translation>
    </message>
    <message>
        <source>On frame %1, line %2: %3</source>
        <translation>在第 %1 帧上（第 %2 行）：%3</translation>
    </message>
    <message>
        <source>What your solver wrote to standard error</source>
        <translation>你的求解器写到标准错误的内容</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>标准错误</translation>
    </message>
</context>
<context>
    <name>sokoscope::ManualContents</name>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
</context>
<context>
    <name>sokoscope::ManualView</name>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>sokoscope::ManualWindow</name>
    <message>
        <source>%1 — Sokoscope Manual</source>
        <translation>%1 — Sokoscope 手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一处</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一处</translation>
    </message>
    <message>
        <source>%1 of %2 on this page</source>
        <translation>本页第 %1 处，共 %2 处</translation>
    </message>
    <message>
        <source>Not in the manual</source>
        <translation>手册中没有找到</translation>
    </message>
    <message>
        <source>Only on other pages: press Enter</source>
        <translation>只在其他页面出现，按 Enter 前往</translation>
    </message>
</context>
<context>
    <name>sokoscope::MapCanvas</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>This is the replay. Press F2 to edit the map.</source>
        <translation>当前是回放模式。按 F2 编辑地图。</translation>
    </message>
</context>
<context>
    <name>sokoscope::MapDocument</name>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Maps (*.txt)</source>
        <translation>地图 (*.txt)</translation>
    </message>
</context>
<context>
    <name>sokoscope::MapImport</name>
    <message>
        <source>Read another way</source>
        <translation>换一种方式读取</translation>
    </message>
</context>
<context>
    <name>sokoscope::MapLibrary</name>
    <message>
        <source>Has faults</source>
        <translation>有错误</translation>
    </message>
    <message>
        <source>Level 1: no labels</source>
        <translation>第一关：无标签</translation>
    </message>
    <message>
        <source>Level 2: labels</source>
        <translation>第二关：有标签</translation>
    </message>
    <message>
        <source>Level 3: labels and bombs</source>
        <translation>第三关：标签与炸弹</translation>
    </message>
    <message>
        <source>Bomb techniques</source>
        <translation>炸弹技巧</translation>
    </message>
    <message>
        <source>Deadlock rules</source>
        <translation>死锁规则</translation>
    </message>
    <message>
        <source>Failed plans</source>
        <translation>失败的方案</translation>
    </message>
    <message>
        <source>All bundled maps</source>
        <translation>全部内置地图</translation>
    </message>
</context>
<context>
    <name>sokoscope::MapPicture</name>
    <message>
        <source>The picture shows no car, so it starts at %1.</source>
        <translation>图片中没有小车，因此从 %1 出发。</translation>
    </message>
    <message>
        <source>Move a corner</source>
        <translation>移动角点</translation>
    </message>
    <message>
        <source>Turn the picture</source>
        <translation>旋转图片</translation>
    </message>
    <message>
        <source>Set a cell</source>
        <translation>设置格子</translation>
    </message>
</context>
<context>
    <name>sokoscope::MapTab</name>
    <message>
        <source>Back to the map</source>
        <translation>返回地图</translation>
    </message>
    <message>
        <source>The map cannot be solved as it stands. %1</source>
        <translation>地图目前无法求解。%1</translation>
    </message>
</context>
<context>
    <name>sokoscope::MapTrace</name>
    <message>
        <source>Found after %1 ms</source>
        <translation>在 %1 ms 时找到</translation>
    </message>
    <message>
        <source>The search went on from this position.</source>
        <translation>搜索从此局面继续了下去。</translation>
    </message>
    <message>
        <source>The search dropped this position. %1</source>
        <translation>搜索舍弃了此局面。%1</translation>
    </message>
    <message>
        <source>It was judging a route under labels that it made up, so they are shown as “?”.</source>
        <translation>当时它正在用假设的标签评估路线，所以标签显示为“?”。</translation>
    </message>
</context>
<context>
    <name>sokoscope::MenuLayout</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>叠加层(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>地图(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>求解(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>回放(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>调试(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>测试(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>谜题(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Car</source>
        <translation>实车(&amp;C)</translation>
    </message>
</context>
<context>
    <name>sokoscope::MySolver</name>
    <message>
        <source>The map has faults, so your solver was not run.</source>
        <translation>地图有错误，因此没有运行你的求解器。</translation>
    </message>
    <message>
        <source>Your solver: %1</source>
        <translation>你的求解器：%1</translation>
    </message>
    <message>
        <source>After each edit</source>
        <translation>每次修改后运行</translation>
    </message>
    <message>
        <source>Run your solver again whenever this map changes</source>
        <translation>这张地图每次改动后都重新运行你的求解器</translation>
    </message>
    <message>
        <source>Running your solver…</source>
        <translation>正在运行你的求解器…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run &amp;My Solver</source>
        <translation>运行我的求解器(&amp;M)</translation>
    </message>
    <message>
        <source>Run the duel&apos;s command on this map, and diagnose what it prints</source>
        <translation>在这张地图上运行对拍的命令，并诊断它的输出</translation>
    </message>
    <message>
        <source>Run It &amp;After Each Edit</source>
        <translation>每次修改后运行(&amp;A)</translation>
    </message>
    <message>
        <source>It was not given the labels, so it is judged without them. The duel&apos;s options can give them.</source>
        <translation>没有把标签交给它，因此按无标签判定。可在对拍的选项中改为带标签。</translation>
    </message>
</context>
<context>
    <name>sokoscope::OrderPanel</name>
    <message>
        <source>The best plan with each box first</source>
        <translation>先送各个箱子时找到的最好方案</translation>
    </message>
    <message>
        <source>First</source>
        <translation>先送</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>然后</translation>
    </message>
    <message>
        <source>Best found</source>
        <translation>目前最好</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Solve a map with two boxes or more, and see here what it costs to deliver each first.</source>
        <translation>求解有两个或更多箱子的地图，就能在这里看到先送每个箱子的代价。</translation>
    </message>
    <message>
        <source>Changes are from “%1”. Click a row to see both plans.</source>
        <translation>变化是相对于“%1”的。点击一行可并排查看两个方案。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
</context>
<context>
    <name>sokoscope::PairingOverlay</name>
    <message>
        <source>pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Pinned pair</source>
        <translation>固定的配对</translation>
    </message>
    <message>
        <source>Box to its exit</source>
        <translation>箱子与其目的地</translation>
    </message>
    <message>
        <source>Pairing Lines</source>
        <translation>配对连线</translation>
    </message>
    <message>
        <source>Join a box to its exit, if it is selected, pinned or in the chosen pairing</source>
        <translation>箱子被选中、被固定或属于所选配对时，画出它到目的地的连线</translation>
    </message>
</context>
<context>
    <name>sokoscope::PairingRanker</name>
    <message>
        <source>Pairing %1</source>
        <translation>配对 %1</translation>
    </message>
</context>
<context>
    <name>sokoscope::PairingsPanel</name>
    <message>
        <source>Pairing candidates</source>
        <translation>候选配对</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Box→exit</source>
        <translation>箱子→目的地</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Sec.</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Best </source>
        <comment>before a number</comment>
        <translation>前 </translation>
    </message>
    <message>
        <source>How many pairings to rank</source>
        <translation>列出多少种配对</translation>
    </message>
    <message>
        <source>Box to pin</source>
        <translation>要固定的箱子</translation>
    </message>
    <message>
        <source>Exit to pin it to</source>
        <translation>固定到哪个目的地</translation>
    </message>
    <message>
        <source>P&amp;in Pair and Solve</source>
        <translation>固定配对并求解(&amp;I)</translation>
    </message>
    <message>
        <source>Make the chosen box go to the chosen exit, and solve again</source>
        <translation>让所选箱子去所选目的地，并重新求解</translation>
    </message>
    <message>
        <source>Clear Pi&amp;ns and Solve</source>
        <translation>解除固定并求解(&amp;N)</translation>
    </message>
    <message>
        <source>Let the planner choose every pair again</source>
        <translation>重新让规划器决定所有配对</translation>
    </message>
    <message>
        <source>Pin and solve</source>
        <translation>固定并求解</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>解除固定</translation>
    </message>
    <message>
        <source>On a map with boxes, the ways to pair them with exits are ranked here.</source>
        <translation>地图有箱子时，这里按优劣列出箱子与目的地的各种配对。</translation>
    </message>
    <message>
        <source>Ranking…</source>
        <translation>正在排序…</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>已固定：%1</translation>
    </message>
    <message>
        <source>Solve, and the best pairings are ranked here.</source>
        <translation>求解后，这里按优劣列出最好的几种配对。</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>This is the only pairing. See Order for other plans.</source>
        <translation>这是唯一的配对。其他方案见“顺序”。</translation>
    </message>
</context>
<context>
    <name>sokoscope::PastedPath</name>
    <message>
        <source>The map has faults, so no path can be judged on it yet.</source>
        <translation>地图有错误，暂时无法在其上诊断路径。</translation>
    </message>
    <message>
        <source>Pasted path</source>
        <translation>粘贴的路径</translation>
    </message>
    <message>
        <source>Run %1 of %2</source>
        <translation>第 %1/%2 次运行</translation>
    </message>
    <message>
        <source>The log&apos;s path</source>
        <translation>日志中的路径</translation>
    </message>
    <message>
        <source>%1, on frame %2</source>
        <translation>%1，在第 %2 帧上</translation>
    </message>
    <message>
        <source>Your plan</source>
        <translation>你的方案</translation>
    </message>
</context>
<context>
    <name>sokoscope::PathEditor</name>
    <message>
        <source>Path to diagnose</source>
        <translation>要诊断的路径</translation>
    </message>
    <message>
        <source>Paste or type whatever your solver prints: letters, words, cells or a whole log.</source>
        <translation>粘贴或输入求解器的任何输出：字母、单词、格子或整份日志。</translation>
    </message>
    <message>
        <source>This text is too long to edit here. The Log panel shows it.</source>
        <translation>文本太长，无法在这里编辑。可在“日志”面板中查看。</translation>
    </message>
</context>
<context>
    <name>sokoscope::PathExporter</name>
    <message>
        <source>Path (lower case pushes)</source>
        <translation>路径（小写表示推动）</translation>
    </message>
    <message>
        <source>Classic LURD (upper case pushes)</source>
        <translation>经典 LURD（大写表示推动）</translation>
    </message>
    <message>
        <source>Segments (CSV)</source>
        <translation>分段（CSV）</translation>
    </message>
    <message>
        <source>Waypoints and stops (CSV)</source>
        <translation>路径点与识别点（CSV）</translation>
    </message>
    <message>
        <source>&lt;PATH,row,col&gt; frames</source>
        <translation>&lt;PATH,row,col&gt; 帧</translation>
    </message>
    <message>
        <source>C array</source>
        <translation>C 数组</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
</context>
<context>
    <name>sokoscope::PathStrip</name>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Double-click to edit the path.</source>
        <translation>双击可编辑路径。</translation>
    </message>
    <message>
        <source>No path yet. Solve, or double-click here to type one.</source>
        <translation>还没有路径。请先求解，或双击此处输入路径。</translation>
    </message>
</context>
<context>
    <name>sokoscope::PicturePane</name>
    <message>
        <source>Check</source>
        <translation>核对</translation>
    </message>
    <message>
        <source>Say what the next doubtful cell is</source>
        <translation>确认下一个存疑的格子是什么</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Read the picture a quarter turn further round</source>
        <translation>将图片再旋转 90° 后读取</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>全图</translation>
    </message>
    <message>
        <source>Show the whole picture, not only the board</source>
        <translation>显示整张图片，而不只是棋盘</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Put the picture away. View ▸ Picture of the Map brings it back.</source>
        <translation>收起图片。可用“视图 ▸ 地图的图片”重新显示。</translation>
    </message>
    <message>
        <source>Under map</source>
        <translation>衬底</translation>
    </message>
    <message>
        <source>The map has another size now.</source>
        <translation>地图的尺寸已经变了。</translation>
    </message>
    <message>
        <source>Doubtful cells: %1</source>
        <translation>存疑的格子：%1</translation>
    </message>
    <message>
        <source>No cell is doubtful.</source>
        <translation>没有存疑的格子。</translation>
    </message>
    <message>
        <source>Drag a corner to fit the grid. Click a cell to fix it.</source>
        <translation>拖动角点可对齐网格，点击格子可更正。</translation>
    </message>
    <message>
        <source>Picture of the Map</source>
        <translation>地图的图片</translation>
    </message>
    <message>
        <source>Show the picture that this map was read from, beside the board</source>
        <translation>在棋盘旁显示这张地图的来源图片</translation>
    </message>
    <message>
        <source>Picture Under the Map</source>
        <translation>图片衬底</translation>
    </message>
    <message>
        <source>Show the straightened picture under the map that was read from it</source>
        <translation>在读出的地图下方显示校正后的图片</translation>
    </message>
    <message>
        <source>Doubtful Cells</source>
        <translation>存疑的格子</translation>
    </message>
    <message>
        <source>Mark the cells that were not clear in the picture</source>
        <translation>标出图片中看不清的格子</translation>
    </message>
</context>
<context>
    <name>sokoscope::PictureView</name>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>The keys 1 to 4 choose a corner, and the arrows move it.</source>
        <translation>按 1 到 4 选择角点，用方向键移动。</translation>
    </message>
</context>
<context>
    <name>sokoscope::PlannerTracer</name>
    <message>
        <source>Expanded</source>
        <translation>已扩展</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>已生成</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>转向</translation>
    </message>
</context>
<context>
    <name>sokoscope::PlansPanel</name>
    <message>
        <source>Kept plans</source>
        <translation>保留的方案</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>&amp;Keep Plan</source>
        <translation>保留方案(&amp;K)</translation>
    </message>
    <message>
        <source>Keep the plan that is shown with the map, to compare it with others</source>
        <translation>把当前方案随地图保留，以便与其他方案对比</translation>
    </message>
    <message>
        <source>Keep best by</source>
        <translation>按目标保留</translation>
    </message>
    <message>
        <source>Solve under another objective, and keep that plan</source>
        <translation>按另一个优化目标求解，并保留该方案</translation>
    </message>
    <message>
        <source>Keep &amp;Best Plan By</source>
        <translation>按目标保留最好的方案(&amp;B)</translation>
    </message>
    <message>
        <source>Re&amp;name Plan</source>
        <translation>重命名方案(&amp;N)</translation>
    </message>
    <message>
        <source>Give the selected plan another name</source>
        <translation>为所选方案改名</translation>
    </message>
    <message>
        <source>&amp;Remove Plan</source>
        <translation>删除方案(&amp;R)</translation>
    </message>
    <message>
        <source>Remove the selected plan from the map</source>
        <translation>从地图中删除所选方案</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Open a map, and keep plans here to compare them.</source>
        <translation>打开地图并在这里保留方案，即可对比。</translation>
    </message>
    <message>
        <source>Kept as “%1”. Find it under Compare.</source>
        <translation>已保留为“%1”，可在“对比”中找到。</translation>
    </message>
    <message>
        <source>The map has faults</source>
        <translation>地图有错误</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>Keep two plans or more: solved, pasted or driven by hand. They are saved with the map.</source>
        <translation>请保留至少两个方案：求解、粘贴或手动驾驶所得均可。方案随地图一起保存。</translation>
    </message>
    <message>
        <source>That edit broke: %1</source>
        <translation>这次修改使以下方案失效：%1</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Tick two to four to compare (Enter). Click one to see it.</source>
        <translation>勾选两到四个进行比较（Enter）。单击可查看。</translation>
    </message>
    <message>
        <source>Failing plans: %1 of %2</source>
        <translation>失败的方案：%1/%2</translation>
    </message>
    <message>
        <source>%1: not saved with the map until you keep it</source>
        <translation>%1：保留之后才会随地图保存</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>段数</translation>
    </message>
</context>
<context>
    <name>sokoscope::PoseFields</name>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>时间 (s)</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>时间 (ms)</translation>
    </message>
    <message>
        <source>Yaw (°)</source>
        <translation>航向角 (°)</translation>
    </message>
    <message>
        <source>Yaw (rad)</source>
        <translation>航向角 (rad)</translation>
    </message>
    <message>
        <source>“%1” is not one of t, t_ms, x, y, yaw, yaw_rad and _.</source>
        <translation>“%1”不是 t、t_ms、x、y、yaw、yaw_rad 或 _。</translation>
    </message>
    <message>
        <source>“%1” repeats “%2”.</source>
        <translation>“%1”与“%2”重复。</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 fields.</source>
        <translation>字段超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>Both x and y are needed.</source>
        <translation>x 和 y 都必须有。</translation>
    </message>
</context>
<context>
    <name>sokoscope::PrintDialog</name>
    <message>
        <source>Add the solutions</source>
        <translation>附带参考解</translation>
    </message>
    <message>
        <source>Print or Save PDF</source>
        <translation>打印或保存 PDF</translation>
    </message>
    <message>
        <source>One run of each level, on pages of their own</source>
        <translation>每关给出一种走法，另起一页</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>保存 PDF…</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>1 page</source>
        <translation>共 1 页</translation>
    </message>
    <message>
        <source>%1 pages</source>
        <translation>共 %1 页</translation>
    </message>
    <message>
        <source>Save PDF</source>
        <translation>保存 PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>The PDF could not be made.</source>
        <translation>无法生成 PDF。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>打印机没有接收这些页面。</translation>
    </message>
    <message>
        <source>The pages were sent to the printer.</source>
        <translation>已发送到打印机。</translation>
    </message>
</context>
<context>
    <name>sokoscope::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>No problems. The map is checked again after every edit.</source>
        <translation>没有问题。每次修改后都会重新检查地图。</translation>
    </message>
    <message>
        <source>Open or draw a map, and its problems are listed here.</source>
        <translation>打开或绘制地图后，这里列出它的问题。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
</context>
<context>
    <name>sokoscope::ReadingMenu</name>
    <message>
        <source>Case: best fit</source>
        <translation>大小写：自动</translation>
    </message>
    <message>
        <source>Pick the waypoints with a pattern</source>
        <translation>用模式提取路径点</translation>
    </message>
    <message>
        <source>Coordinates: best fit</source>
        <translation>坐标：自动</translation>
    </message>
    <message>
        <source>Swap rows and columns</source>
        <translation>行列互换</translation>
    </message>
    <message>
        <source>Count rows from the bottom</source>
        <translation>行从下往上数</translation>
    </message>
</context>
<context>
    <name>sokoscope::RecognitionPanel</name>
    <message>
        <source>Recognition stops</source>
        <translation>识别点</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>航向角</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Mark Label &amp;Unread</source>
        <translation>标为未识别(&amp;U)</translation>
    </message>
    <message>
        <source>See what follows if the camera misses the selected label</source>
        <translation>看看摄像头漏掉所选标签会怎样</translation>
    </message>
    <message>
        <source>Mark Label &amp;Misread</source>
        <translation>标为误识别(&amp;M)</translation>
    </message>
    <message>
        <source>Type what the camera takes the selected label for, and see what follows</source>
        <translation>输入摄像头把所选标签认成了什么，看看会怎样</translation>
    </message>
    <message>
        <source>&amp;Clear Label Marks</source>
        <translation>清除标签标记(&amp;C)</translation>
    </message>
    <message>
        <source>Take every label as read correctly again</source>
        <translation>重新视所有标签为识别正确</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>未识别</translation>
    </message>
    <message>
        <source>Misread as…</source>
        <translation>误识别为…</translation>
    </message>
    <message>
        <source>Clear marks</source>
        <translation>清除标记</translation>
    </message>
    <message>
        <source>Solve a map with labels, and the stops where the car reads them are listed here.</source>
        <translation>求解带标签的地图后，这里列出小车识别标签的位置。</translation>
    </message>
    <message>
        <source>skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation>不可达</translation>
    </message>
    <message>
        <source>Marked. On the map it is “%1”.</source>
        <translation>已标记。地图上实为“%1”。</translation>
    </message>
    <message>
        <source>The route moves box %1 to %2.</source>
        <translation>路线把箱子 %1 推到 %2。</translation>
    </message>
    <message>
        <source>The route moves bomb %1 to %2.</source>
        <translation>路线把炸弹 %1 推到 %2。</translation>
    </message>
    <message>
        <source>The route spends bomb %1 at %2.</source>
        <translation>路线在 %2 用掉了炸弹 %1。</translation>
    </message>
    <message>
        <source>The route changes nothing.</source>
        <translation>路线没有改变局面。</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>识别点</translation>
    </message>
</context>
<context>
    <name>sokoscope::RecordingText</name>
    <message>
        <source>The recording cannot be written: %1.</source>
        <translation>无法写入记录文件：%1。</translation>
    </message>
    <message>
        <source>The limit was reached, and the rest was not read: %1 MiB, %L2 lines or frames, %L3 numbers or %L4 runs.</source>
        <translation>已达到上限，其余内容没有读取。上限为 %1 MiB、%L2 行或帧、%L3 个数或 %L4 次运行。</translation>
    </message>
</context>
<context>
    <name>sokoscope::RemarkList</name>
    <message>
        <source>Findings</source>
        <translation>诊断结论</translation>
    </message>
</context>
<context>
    <name>sokoscope::RemarkWriter</name>
    <message>
        <source>This is a complete recognition route (%1). It delivers nothing.</source>
        <translation>这是一条完整的识别路线（%1），没有送达任何箱子。</translation>
    </message>
    <message>
        <source>Nothing is lost yet: after step %1 every box can still be delivered.</source>
        <translation>目前仍然有解：第 %1 步之后，每个箱子都还能送达。</translation>
    </message>
    <message>
        <source>It is plain to see after step %1. %2</source>
        <translation>到第 %1 步之后就很明显了。%2</translation>
    </message>
    <message>
        <source>It may have been lost earlier: the position before could not be decided at this effort.</source>
        <translation>也可能更早就已无解：以当前力度无法判定前一个局面。</translation>
    </message>
    <message>
        <source>As it was meant</source>
        <translation>按其本意</translation>
    </message>
    <message>
        <source>Every box and exit is read.</source>
        <translation>所有箱子和目的地均已识别。</translation>
    </message>
    <message>
        <source>Never read, which is an allowed skip: %1.</source>
        <translation>未识别，但允许跳过：%1。</translation>
    </message>
    <message>
        <source>Never read: %1.</source>
        <translation>始终未识别：%1。</translation>
    </message>
    <message>
        <source>The route spoils %1 of the %2 labellings checked.</source>
        <translation>在已检查的 %2 种标签分配中，此路线使 %1 种变得无解。</translation>
    </message>
    <message>
        <source>The route spoils no labelling (%1 of %2 checked).</source>
        <translation>此路线不会使任何标签分配变得无解（已检查 %1/%2）。</translation>
    </message>
    <message>
        <source>Labellings that could not be decided at this effort: %1 of %2.</source>
        <translation>以当前力度无法判定的标签分配：%1/%2。</translation>
    </message>
    <message>
        <source>The planner finds no way to save a turn.</source>
        <translation>规划器未找到减少转向的办法。</translation>
    </message>
    <message>
        <source>The planner saves %1: its plan takes %2.</source>
        <translation>规划器可省下 %1：其方案为 %2。</translation>
    </message>
    <message>
        <source>Improved</source>
        <translation>改进后</translation>
    </message>
    <message>
        <source>Step %1 wastes %2.</source>
        <translation>第 %1 步浪费了 %2。</translation>
    </message>
    <message>
        <source>Steps %1 to %2 waste %3.</source>
        <translation>第 %1 到 %2 步浪费了 %3。</translation>
    </message>
    <message>
        <source>Improved from step %1</source>
        <translation>从第 %1 步起改进</translation>
    </message>
    <message>
        <source>The map cannot be solved, by any path. %1</source>
        <translation>无论走什么路径，此地图都无解。%1</translation>
    </message>
    <message>
        <source>The map is already lost at step %1. %2</source>
        <translation>在第 %1 步就已经无解。%2</translation>
    </message>
    <message>
        <source>Likely cause: rows and columns are swapped. With them swapped back, the path works.</source>
        <translation>可能的原因：行列写反了。交换回来后路径可行。</translation>
    </message>
    <message>
        <source>Likely cause: rows are counted from the bottom. With up and down swapped, the path works.</source>
        <translation>可能的原因：行号是从下往上数的。上下互换后路径可行。</translation>
    </message>
    <message>
        <source>Likely cause: another start cell. The path works from %1.</source>
        <translation>可能的原因：起点不同。从 %1 出发路径可行。</translation>
    </message>
    <message>
        <source>Likely cause: it was planned on the board as it was before recognition. What follows step %1 works on the start map, from %2.</source>
        <translation>可能的原因：规划时用的是识别之前的局面。第 %1 步之后的部分在初始地图上从 %2 出发可行。</translation>
    </message>
    <message>
        <source>Likely cause: it was planned on the board as recognition leaves it. It works there, from %1.</source>
        <translation>可能的原因：规划时用的是识别之后的局面。在该局面上从 %1 出发可行。</translation>
    </message>
    <message>
        <source>Likely cause: the labels are ignored. The path works if any box may go to any exit.</source>
        <translation>可能的原因：忽略了标签。若允许任意配对，路径可行。</translation>
    </message>
    <message>
        <source>Repaired after step %1: %2.</source>
        <translation>已从第 %1 步之后修复：%2。</translation>
    </message>
    <message>
        <source>Repaired after step %1: %2. No way home was found.</source>
        <translation>已从第 %1 步之后修复：%2。未找到返航路线。</translation>
    </message>
    <message>
        <source>On frame %1</source>
        <translation>在第 %1 帧上</translation>
    </message>
    <message>
        <source>Likely cause: the camera saw another map. The path works on frame %2, in line %3, which differs at %1.</source>
        <translation>可能的原因：摄像头看到的地图不一样。该路径在第 %2 帧（第 %3 行）上可行，这一帧在 %1 处不同。</translation>
    </message>
    <message>
        <source>Likely cause: it was planned on another map. The path works on frame %1, in line %2.</source>
        <translation>可能的原因：它是在另一张地图上规划的。该路径在第 %1 帧（第 %2 行）上可行。</translation>
    </message>
    <message>
        <source>With box labels %1 and exit labels %2, step %3 loses a solvable map.</source>
        <translation>箱子标签为 %1、目的地标签为 %2 时，第 %3 步使本来有解的地图变得无解。</translation>
    </message>
    <message>
        <source>With exit labels %1</source>
        <translation>目的地标签为 %1 时</translation>
    </message>
    <message>
        <source>The planner saves %1: with the labels known, its plan takes %2.</source>
        <translation>规划器可节省 %1：在标签已知时，它的方案需要 %2。</translation>
    </message>
    <message>
        <source>Time: %1.</source>
        <translation>用时：%1。</translation>
    </message>
    <message>
        <source>This robot keeps to rows and columns, but the leg from %1 to %2 is slanted.</source>
        <translation>这个车型只沿行列行驶，但从 %1 到 %2 是斜线段。</translation>
    </message>
    <message>
        <source>The planner finds no way to save time.</source>
        <translation>规划器没有找到可以节省时间的地方。</translation>
    </message>
    <message>
        <source>At step %1 the car reads %2 from %3, in the start zone. Standing there gives the level up.</source>
        <translation>第 %1 步，小车在发车区内的 %3 识别%2。在那里停留等于放弃本关。</translation>
    </message>
    <message>
        <source>The planner saves %1 after the same route: the whole path then takes %2.</source>
        <translation>识别路线不变时，规划器可节省 %1：整条路径为 %2。</translation>
    </message>
    <message>
        <source>If the car goes on from step %1, this is the best that it can still get.
%2</source>
        <translation>如果小车从第 %1 步继续，还能取得的最好结果如下。
%2</translation>
    </message>
    <message>
        <source>The check was cut short after %1 of %2 labellings.</source>
        <translation>检查提前结束：%2 种标签分配中只试了 %1 种。</translation>
    </message>
</context>
<context>
    <name>sokoscope::RobotList</name>
    <message>
        <source>My robot</source>
        <translation>我的小车</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a name, made distinct by a number</comment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>sokoscope::RobotRows</name>
    <message>
        <source>Not on the list</source>
        <translation>不在列表中</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Edit, open, save or remove a robot</source>
        <translation>编辑、打开、保存或移除车型</translation>
    </message>
    <message>
        <source>&amp;Edit Robot</source>
        <translation>编辑车型(&amp;E)</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>车型</translation>
    </message>
    <message>
        <source>The robot that drives on every map. All seconds are its own</source>
        <translation>所有地图使用的车型。所有秒数都按它计算</translation>
    </message>
    <message>
        <source>The robot</source>
        <translation>车型参数</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>If you change a built-in robot, you get a copy of your own</source>
        <translation>修改内置车型时，会得到一份自己的副本</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>运动方式</translation>
    </message>
    <message>
        <source>A mecanum car stops at each corner without rotating, and rotates only to face a label</source>
        <translation>麦轮车在每个拐角停车但不转动车身，只在需要朝向标签时才转动</translation>
    </message>
    <message>
        <source>Rotates at corners</source>
        <translation>在拐角处转向</translation>
    </message>
    <message>
        <source>Slides at any angle</source>
        <translation>任意角度平移</translation>
    </message>
    <message>
        <source>Slides along the grid</source>
        <translation>沿网格平移</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>One cell</source>
        <translation>行驶一格</translation>
    </message>
    <message>
        <source>How long the robot takes to drive one cell</source>
        <translation>小车行驶一格的用时</translation>
    </message>
    <message>
        <source>Start and stop</source>
        <translation>启停</translation>
    </message>
    <message>
        <source>What each straight leg takes beyond its length. 0 for a car that does not stop</source>
        <translation>每个直线段在行驶之外多花的时间。不停车则填 0</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>转向 90°</translation>
    </message>
    <message>
        <source>How long it takes to turn 90°. A reversal takes twice that</source>
        <translation>转向 90° 的用时。掉头按两倍计</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>识别</translation>
    </message>
    <message>
        <source>How long it takes to read a label</source>
        <translation>识别一个标签的用时</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>爆破</translation>
    </message>
    <message>
        <source>How long a blast holds it up</source>
        <translation>一次爆破耽误的时间</translation>
    </message>
</context>
<context>
    <name>sokoscope::RouteChangesOverlay</name>
    <message>
        <source>Moved by recognition</source>
        <translation>识别途中推动</translation>
    </message>
    <message>
        <source>Changes by Recognition</source>
        <translation>识别造成的变化</translation>
    </message>
    <message>
        <source>Show what the route moves aside to read labels</source>
        <translation>显示路线为识别标签而挪开的物体</translation>
    </message>
</context>
<context>
    <name>sokoscope::RunFinder</name>
    <message>
        <source>The map that the car saw differs at %1.</source>
        <translation>小车看到的地图在 %1 处不同。</translation>
    </message>
    <message>
        <source>The car printed another map than the one that the run is judged on.</source>
        <translation>小车打印的地图与用来判定本次运行的不是同一张。</translation>
    </message>
    <message>
        <source>The first pose is at (%1, %2), but the car starts at %3.</source>
        <translation>第一个位姿在 (%1, %2)，但小车的起点是 %3。</translation>
    </message>
</context>
<context>
    <name>sokoscope::RunPanel</name>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>The plan that the run is compared with</source>
        <translation>与本次运行对照的方案</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Put the run on the board: where it left its plan, or where the car is now</source>
        <translation>在棋盘上显示本次运行：偏离方案的时刻，或小车现在的位置</translation>
    </message>
    <message>
        <source>Open its map</source>
        <translation>打开其地图</translation>
    </message>
    <message>
        <source>Open the map that the car printed, in a tab of its own</source>
        <translation>在新选项卡中打开小车打印的地图</translation>
    </message>
    <message>
        <source>The car&apos;s map</source>
        <translation>小车的地图</translation>
    </message>
    <message>
        <source>Open a car&apos;s log or connect to a car, and this says on which leg it went wrong.</source>
        <translation>打开小车的日志或连接小车后，这里会指出它在哪一段出了问题。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>Waiting for the car&apos;s first poses.</source>
        <translation>正在等待小车发来位姿。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>No poses were found. A pose is a line such as 120,3.5,-0.2,90 or a frame of floats.</source>
        <translation>没有找到位姿。位姿应是形如 120,3.5,-0.2,90 的一行，或一帧浮点数。</translation>
    </message>
    <message>
        <source>The map has faults, so no run can be judged on it yet.</source>
        <translation>地图有错误，暂时无法判定运行。</translation>
    </message>
    <message>
        <source>Mark x and y in the Fields panel.</source>
        <translation>请在“字段”面板中标出 x 和 y。</translation>
    </message>
    <message>
        <source>the car&apos;s own</source>
        <translation>小车自己的</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Plan: %1</source>
        <translation>方案：%1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>第 %1 次</translation>
    </message>
    <message>
        <source>The car is at the start.</source>
        <translation>小车在起点。</translation>
    </message>
    <message>
        <source>The car is on leg %1 of %2, as planned.</source>
        <translation>小车正按方案行驶：第 %1 段，共 %2 段。</translation>
    </message>
    <message>
        <source>The run is judged on the map that the car printed.</source>
        <translation>本次运行按小车打印的地图判定。</translation>
    </message>
    <message>
        <source>Other axes fit better: see the Fields panel.</source>
        <translation>另一种坐标轴更吻合，请看“字段”面板。</translation>
    </message>
    <message>
        <source>The one that the car prints</source>
        <translation>小车打印的方案</translation>
    </message>
    <message>
        <source>The last shown: %1</source>
        <translation>最近显示的：%1</translation>
    </message>
    <message>
        <source>No plan</source>
        <translation>不对照方案</translation>
    </message>
</context>
<context>
    <name>sokoscope::RunStatus</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>sokoscope::SetDocument</name>
    <message>
        <source>Change the title</source>
        <translation>修改标题</translation>
    </message>
    <message>
        <source>Edit level %1</source>
        <translation>编辑第 %1 关</translation>
    </message>
    <message>
        <source>Change the kind of level %1</source>
        <translation>修改第 %1 关的类型</translation>
    </message>
    <message>
        <source>Change the target of level %1</source>
        <translation>修改第 %1 关的目标用时</translation>
    </message>
    <message>
        <source>Move level %1</source>
        <translation>移动第 %1 关</translation>
    </message>
    <message>
        <source>Remove level %1</source>
        <translation>移除第 %1 关</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Contest sets (*.sokoset)</source>
        <translation>赛题集 (*.sokoset)</translation>
    </message>
</context>
<context>
    <name>sokoscope::SetFooter</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>The labellings solved so far</source>
        <translation>已求解的标签分配</translation>
    </message>
    <message>
        <source>Stop solving labellings, or go on with them</source>
        <translation>停止或继续求解各种标签分配</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>求解力度</translation>
    </message>
    <message>
        <source>More effort finds slightly faster plans, but takes much longer</source>
        <translation>力度越大，方案会略快一些，但求解时间长得多</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>车型</translation>
    </message>
    <message>
        <source>Choose the robot whose seconds these are.</source>
        <translation>选择按哪个车型计时。</translation>
    </message>
</context>
<context>
    <name>sokoscope::SetTab</name>
    <message>
        <source>A contest has three levels: any box to any exit, then labels, then labels and bombs.
Generate all three, pick maps with Add Level, or drop their files here.</source>
        <translation>比赛共三关，依次为：任意箱子到任意目的地、带标签、带标签和炸弹。
可以一次生成三关，用“添加关卡”挑选地图，或把地图文件拖到这里。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>The title of the set, as it is printed</source>
        <translation>赛题集的标题，打印时使用</translation>
    </message>
    <message>
        <source>Title of the set</source>
        <translation>赛题集标题</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Add a map from a file, a tab, the library or the generator</source>
        <translation>从文件、标签页、地图库或生成器添加地图</translation>
    </message>
    <message>
        <source>Generate…</source>
        <translation>生成…</translation>
    </message>
    <message>
        <source>Export the Organisers&apos; Files…</source>
        <translation>导出组委会地图文件…</translation>
    </message>
    <message>
        <source>Print or PDF…</source>
        <translation>打印或 PDF…</translation>
    </message>
</context>
<context>
    <name>sokoscope::SideBySide</name>
    <message>
        <source>Compared boards</source>
        <translation>对比中的棋盘</translation>
    </message>
</context>
<context>
    <name>sokoscope::SimulationDialog</name>
    <message>
        <source>Simulate a Car on “%1”</source>
        <translation>模拟小车行驶“%1”</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Runs too far</source>
        <translation>冲过头</translation>
    </message>
    <message>
        <source>Stops short</source>
        <translation>提前停车</translation>
    </message>
    <message>
        <source>Drifts to its right, into any wall there</source>
        <translation>向右跑偏，有墙就会蹭墙</translation>
    </message>
    <message>
        <source>Drifts to its left, into any wall there</source>
        <translation>向左跑偏，有墙就会蹭墙</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>卡住</translation>
    </message>
    <message>
        <source>Stands in the start zone</source>
        <translation>停在发车区</translation>
    </message>
    <message>
        <source>On leg</source>
        <translation>第几段</translation>
    </message>
    <message>
        <source>By</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source> cm</source>
        <translation> cm</translation>
    </message>
    <message>
        <source>For</source>
        <translation>持续</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Each cell</source>
        <translation>每格</translation>
    </message>
    <message>
        <source>Each leg</source>
        <translation>每段</translation>
    </message>
    <message>
        <source>It sends</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>It drives</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>In real time</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Four times as fast</source>
        <translation>四倍速</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>立即完成</translation>
    </message>
    <message>
        <source>&amp;Drive</source>
        <translation>发车(&amp;D)</translation>
    </message>
</context>
<context>
    <name>sokoscope::SolveController</name>
    <message>
        <source>Recognition route</source>
        <translation>识别路线</translation>
    </message>
    <message>
        <source>Best found</source>
        <translation>目前最好的方案</translation>
    </message>
    <message>
        <source>Furthest position</source>
        <translation>最远的局面</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>最好成绩</translation>
    </message>
</context>
<context>
    <name>sokoscope::SourcePanel</name>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>The form in which the plan is sent</source>
        <translation>发送方案时使用的格式</translation>
    </message>
    <message>
        <source>&amp;Connect to a Car…</source>
        <translation>连接小车(&amp;C)…</translation>
    </message>
    <message>
        <source>Follow a car over a serial port, TCP or UDP</source>
        <translation>通过串口、TCP 或 UDP 跟踪小车</translation>
    </message>
    <message>
        <source>Open log…</source>
        <translation>打开日志…</translation>
    </message>
    <message>
        <source>Simulate…</source>
        <translation>模拟…</translation>
    </message>
    <message>
        <source>Save log…</source>
        <translation>保存日志…</translation>
    </message>
    <message>
        <source>Open the map that the car drives, and connect to the car here.</source>
        <translation>先打开小车要跑的地图，再在这里连接小车。</translation>
    </message>
    <message>
        <source>A simulated car is driving.</source>
        <translation>模拟小车正在行驶。</translation>
    </message>
    <message>
        <source>Not connected.</source>
        <translation>未连接。</translation>
    </message>
    <message>
        <source>Connected: %1</source>
        <translation>已连接：%1</translation>
    </message>
    <message>
        <source>Waiting for the car: %1</source>
        <translation>正在等待小车：%1</translation>
    </message>
    <message>
        <source>%1: %2. Trying again.</source>
        <translation>%1：%2。正在重试。</translation>
    </message>
    <message>
        <source>The car has closed it</source>
        <translation>小车已关闭连接</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Recording to %1</source>
        <translation>正在记录到 %1</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>文件：%1</translation>
    </message>
    <message>
        <source>Send “%1” to the car</source>
        <translation>把“%1”发给小车</translation>
    </message>
    <message>
        <source>Solve or paste a plan first</source>
        <translation>请先求解或粘贴一个方案</translation>
    </message>
    <message>
        <source>The plan could not be sent.</source>
        <translation>方案发送失败。</translation>
    </message>
    <message>
        <source>“%1” was sent to the car: %2 bytes.</source>
        <translation>已把“%1”发给小车：%2 字节。</translation>
    </message>
</context>
<context>
    <name>sokoscope::StepTableModel</name>
    <message>
        <source>Lost</source>
        <translation>自此无解</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>自此无解：%1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>a change of direction</comment>
        <translation>转向</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>Sec.</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Slanted leg to %1</source>
        <translation>斜线行驶到 %1</translation>
    </message>
    <message>
        <source>New leg</source>
        <translation>新的一段</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>段数</translation>
    </message>
</context>
<context>
    <name>sokoscope::StepText</name>
    <message>
        <source>Step %1 pushes box %2 into the wall at %3.</source>
        <translation>第 %1 步把箱子 %2 推向 %3 处的墙。</translation>
    </message>
    <message>
        <source>Step %1 pushes box %2 into another box at %3.</source>
        <translation>第 %1 步把箱子 %2 推向 %3 处的另一个箱子。</translation>
    </message>
    <message>
        <source>Step %1 pushes box %2 into a bomb at %3.</source>
        <translation>第 %1 步把箱子 %2 推向 %3 处的炸弹。</translation>
    </message>
    <message>
        <source>Step %1 pushes bomb %2 into a box at %3.</source>
        <translation>第 %1 步把炸弹 %2 推向 %3 处的箱子。</translation>
    </message>
    <message>
        <source>Step %1 pushes bomb %2 into another bomb at %3.</source>
        <translation>第 %1 步把炸弹 %2 推向 %3 处的另一个炸弹。</translation>
    </message>
    <message>
        <source>Step %1 is “%2”, which is not one of U, D, L and R.</source>
        <translation>第 %1 步是“%2”，不是 U、D、L、R 之一。</translation>
    </message>
    <message>
        <source>Step %1 is not one of U, D, L and R.</source>
        <translation>第 %1 步不是 U、D、L、R 之一。</translation>
    </message>
    <message>
        <source>Step %1 drives into the wall at %2.</source>
        <translation>第 %1 步撞上 %2 处的墙。</translation>
    </message>
    <message>
        <source>Step %1 is marked as a push, but there is nothing at %2.</source>
        <translation>第 %1 步标为推动，但 %2 处没有东西。</translation>
    </message>
    <message>
        <source>Step %1 drives into box %2 at %3, but is not marked as a push.</source>
        <translation>第 %1 步撞上 %3 处的箱子 %2，但没有标为推动。</translation>
    </message>
    <message>
        <source>Step %1 drives into bomb %2 at %3, but is not marked as a push.</source>
        <translation>第 %1 步撞上 %3 处的炸弹 %2，但没有标为推动。</translation>
    </message>
    <message>
        <source>Step %1 pushes bomb %2 into the border at %3.</source>
        <translation>第 %1 步把炸弹 %2 推向 %3 处的外墙。</translation>
    </message>
    <message>
        <source>Delivers box %1 to exit %2</source>
        <translation>箱子 %1 送达目的地 %2</translation>
    </message>
    <message>
        <source>Bomb %1 blasts %2</source>
        <translation>炸弹 %1 在 %2 爆破</translation>
    </message>
    <message>
        <source>Pushes box %1</source>
        <translation>推动箱子 %1</translation>
    </message>
    <message>
        <source>Pushes bomb %1</source>
        <translation>推动炸弹 %1</translation>
    </message>
    <message>
        <source>Recognition</source>
        <translation>识别</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>推箱</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>返航</translation>
    </message>
    <message>
        <source>; </source>
        <comment>between the events of one step</comment>
        <translation>；</translation>
    </message>
    <message>
        <source>Every step is legal (%1), but boxes are left at %2.</source>
        <translation>每一步都合法（%1），但 %2 处的箱子尚未送达。</translation>
    </message>
    <message>
        <source>Every box is delivered (%1), but the car ends at %2, not at home, %3.</source>
        <translation>所有箱子均已送达（%1），但小车停在 %2，没有返航到 %3。</translation>
    </message>
    <message>
        <source>The path solves the map: %1.</source>
        <translation>此路径完成了任务：%1。</translation>
    </message>
    <message>
        <source>Reads box %1, yaw %2</source>
        <translation>识别箱子 %1，航向角 %2</translation>
    </message>
    <message>
        <source>Reads exit %1, yaw %2</source>
        <translation>识别目的地 %1，航向角 %2</translation>
    </message>
    <message>
        <source>Step %1 begins a slanted leg from %2 to %3 that is not clear: the car would touch %4.</source>
        <translation>第 %1 步开始的斜线段（从 %2 到 %3）受阻：小车会碰到 %4。</translation>
    </message>
    <message>
        <source>The path solves the map: %1, recognition included.</source>
        <translation>该路径解出了地图：%1（含识别）。</translation>
    </message>
</context>
<context>
    <name>sokoscope::StepsPanel</name>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Solve, paste a path or drive by hand, and each step is listed here.</source>
        <translation>求解、粘贴路径或手动驾驶后，这里列出每一步。</translation>
    </message>
    <message>
        <source>Steps of “%1”</source>
        <translation>“%1”的步骤</translation>
    </message>
</context>
<context>
    <name>sokoscope::StopOverlay</name>
    <message>
        <source>unreachable</source>
        <translation>不可达</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>无法识别</translation>
    </message>
    <message>
        <source>skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Skipped: its label follows</source>
        <translation>已跳过：标签可推断</translation>
    </message>
    <message>
        <source>Recognition Stops</source>
        <translation>识别点</translation>
    </message>
    <message>
        <source>A label is read</source>
        <translation>在此识别标签</translation>
    </message>
    <message>
        <source>Show each read that the chapter still makes as a view cone</source>
        <translation>用视锥显示本章节接下来的每次识别</translation>
    </message>
</context>
<context>
    <name>sokoscope::StoryPanel</name>
    <message>
        <source>&amp;What If</source>
        <translation>假如(&amp;W)</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假如</translation>
    </message>
    <message>
        <source>Solve with another order, other blasts or other labels, without editing the map</source>
        <translation>换一种顺序、爆破或标签来求解，不修改地图</translation>
    </message>
    <message>
        <source>Solve, paste a path or drive by hand, and it is told here in chapters.</source>
        <translation>求解、粘贴路径或手动驾驶后，这里会把它分成章节来讲述。</translation>
    </message>
    <message>
        <source>“%1”. Drag a delivery to reorder.</source>
        <translation>“%1”。拖动送达章节可调整顺序。</translation>
    </message>
    <message>
        <source>It needs a map with boxes and no faults</source>
        <translation>需要一张有箱子且没有错误的地图</translation>
    </message>
    <message>
        <source>Box %1 is delivered first</source>
        <translation>先送箱子 %1</translation>
    </message>
    <message>
        <source>Bomb %1 does not go off</source>
        <translation>不引爆炸弹 %1</translation>
    </message>
    <message>
        <source>Box %1 belongs to</source>
        <translation>箱子 %1 属于</translation>
    </message>
    <message>
        <source>%1, with label %2</source>
        <translation>%1，标签 %2</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>章节</translation>
    </message>
</context>
<context>
    <name>sokoscope::Storyboard</name>
    <message>
        <source>%1: steps %2 to %3, %4</source>
        <translation>%1：第 %2 至 %3 步，%4</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章节</translation>
    </message>
</context>
<context>
    <name>sokoscope::StripOverlay</name>
    <message>
        <source>Swept by the car</source>
        <translation>小车扫过的区域</translation>
    </message>
    <message>
        <source>Swept Strip</source>
        <translation>扫过区域</translation>
    </message>
    <message>
        <source>What the car covers on the slanted leg that it is driving</source>
        <translation>小车在当前斜线段上扫过的区域</translation>
    </message>
</context>
<context>
    <name>sokoscope::SurveyStatus</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop working out these figures, or go on</source>
        <translation>停止或继续计算这些数字</translation>
    </message>
    <message>
        <source>Stopped. Solves left: %1</source>
        <translation>已停止。剩余求解次数：%1</translation>
    </message>
    <message>
        <source>Working… Solves left: %1</source>
        <translation>计算中… 剩余求解次数：%1</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>sokoscope::TimeLost</name>
    <message>
        <source>Solving for the least time…</source>
        <translation>正在求解用时最短的方案…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>There is no plan to compare with. %1</source>
        <translation>没有可供对比的方案。%1</translation>
    </message>
    <message>
        <source>Sokoscope&apos;s plan</source>
        <translation>Sokoscope 的方案</translation>
    </message>
    <message>
        <source>Both take the labels as known.</source>
        <translation>两者都把标签视为已知。</translation>
    </message>
    <message>
        <source>“%1” does not solve the map. Sokoscope&apos;s plan does, in %2.</source>
        <translation>“%1”没有解开这张地图。Sokoscope 的方案可以，用时 %2。</translation>
    </message>
    <message>
        <source>“%1” is as fast as Sokoscope&apos;s plan.</source>
        <translation>“%1”与 Sokoscope 的方案一样快。</translation>
    </message>
    <message>
        <source>%1 %2 s</source>
        <comment>driving +1.5 s</comment>
        <translation>%1 %2 秒</translation>
    </message>
    <message>
        <source>“%1” loses %2 against Sokoscope&apos;s plan: %3.</source>
        <translation>“%1”比 Sokoscope 的方案慢 %2：%3。</translation>
    </message>
    <message>
        <source>“%1” is %2 faster than Sokoscope&apos;s plan: %3.</source>
        <translation>“%1”比 Sokoscope 的方案快 %2：%3。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>，</translation>
    </message>
    <message>
        <source>It loses most, %1, at “%2”.</source>
        <translation>在“%2”损失最多，达 %1。</translation>
    </message>
    <message>
        <source>Compare with the &amp;Planner</source>
        <translation>与规划器对比(&amp;P)</translation>
    </message>
    <message>
        <source>See how many seconds this path loses against Sokoscope&apos;s plan, and where</source>
        <translation>查看这条路径比 Sokoscope 的方案慢多少秒，慢在哪里</translation>
    </message>
</context>
<context>
    <name>sokoscope::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Solve with F5, and the plan plays here</source>
        <translation>按 F5 求解，方案将在这里播放</translation>
    </message>
</context>
<context>
    <name>sokoscope::TraceChart</name>
    <message>
        <source>Best plan, lower bound and phases against time</source>
        <translation>最好的方案、下界和各阶段随时间的变化</translation>
    </message>
    <message>
        <source>%1, found after %2 ms. Click to show it.</source>
        <translation>%1，在 %2 ms 时找到。点击即可显示。</translation>
    </message>
    <message>
        <source>%1: %2 ms</source>
        <translation>%1：%2 ms</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1：%L2</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>● best %1</source>
        <translation>● 最好 %1</translation>
    </message>
    <message>
        <source>┅ lower bound %1</source>
        <translation>┅ 下界 %1</translation>
    </message>
</context>
<context>
    <name>sokoscope::TracePanel</name>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Phases of the search</source>
        <translation>搜索的各阶段</translation>
    </message>
    <message>
        <source>Plans found</source>
        <translation>找到的方案</translation>
    </message>
    <message>
        <source>At ms</source>
        <translation>时刻 (ms)</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Prunes by rule</source>
        <translation>各规则的剪枝数</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>舍弃</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Sampled states</source>
        <translation>抽样的局面</translation>
    </message>
    <message>
        <source>What became of it</source>
        <translation>去向</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Prunes</source>
        <translation>剪枝</translation>
    </message>
    <message>
        <source>States</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Solve, and see here how the search goes: its phases, its plans and what it drops.</source>
        <translation>求解后，这里显示搜索过程：各个阶段、找到的方案和舍弃的局面。</translation>
    </message>
    <message>
        <source>Which states to list</source>
        <translation>列出哪些局面</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>All sampled states</source>
        <translation>全部抽样局面</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>已扩展</translation>
    </message>
    <message>
        <source>Dropped: %1</source>
        <translation>舍弃：%1</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
</context>
<context>
    <name>sokoscope::TrackChart</name>
    <message>
        <source>The car&apos;s distance from its plan, and its speed</source>
        <translation>小车偏离方案的距离和它的速度</translation>
    </message>
    <message>
        <source>Off the plan</source>
        <translation>偏离方案</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 cm/s</source>
        <translation>%1 cm/s</translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
</context>
<context>
    <name>sokoscope::TrackFeature</name>
    <message>
        <source>&amp;Open a Car&apos;s Log…</source>
        <translation>打开小车日志(&amp;O)…</translation>
    </message>
    <message>
        <source>Show what a car drove on this map, from a file of its poses</source>
        <translation>从位姿文件回放小车在这张地图上的行驶</translation>
    </message>
    <message>
        <source>&amp;Simulate a Car…</source>
        <translation>模拟小车(&amp;S)…</translation>
    </message>
    <message>
        <source>Let a simulated car drive the plan, with noise and a fault</source>
        <translation>让模拟小车带着噪声和故障跑一遍方案</translation>
    </message>
    <message>
        <source>&amp;Plan for This Car</source>
        <translation>按这辆车规划(&amp;P)</translation>
    </message>
    <message>
        <source>Take the robot that was fitted to this run, and solve for the least time</source>
        <translation>采用根据本次运行拟合的车型，求用时最短的方案</translation>
    </message>
    <message>
        <source>Save the &amp;Log As…</source>
        <translation>日志另存为(&amp;L)…</translation>
    </message>
    <message>
        <source>Save all that the car has sent, byte for byte</source>
        <translation>原样保存小车发来的全部字节</translation>
    </message>
    <message>
        <source>Show the &amp;Recordings</source>
        <translation>查看记录文件(&amp;R)</translation>
    </message>
    <message>
        <source>Open the folder in which every link is recorded</source>
        <translation>打开保存每次连接记录的文件夹</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>各段</translation>
    </message>
    <message>
        <source>These are a car&apos;s poses. Open the map that it drove first, and then the log.</source>
        <translation>这是小车的位姿数据。请先打开它跑的地图，再打开日志。</translation>
    </message>
    <message>
        <source>Open a Car&apos;s Log</source>
        <translation>打开小车日志</translation>
    </message>
    <message>
        <source>Save the Log</source>
        <translation>保存日志</translation>
    </message>
    <message>
        <source>Logs (*.log)</source>
        <translation>日志 (*.log)</translation>
    </message>
    <message>
        <source>Fitted car</source>
        <translation>拟合的车</translation>
    </message>
</context>
<context>
    <name>sokoscope::TrackOverlay</name>
    <message>
        <source>The real car</source>
        <translation>实车</translation>
    </message>
    <message>
        <source>Its plan</source>
        <translation>它的方案</translation>
    </message>
    <message>
        <source>Where the plan would have it by now</source>
        <translation>按方案此刻应在的位置</translation>
    </message>
    <message>
        <source>Real Track</source>
        <translation>实车轨迹</translation>
    </message>
    <message>
        <source>Show where a real car drove, and its plan</source>
        <translation>显示实车走过的轨迹和它的方案</translation>
    </message>
</context>
<context>
    <name>sokoscope::TrackReading</name>
    <message>
        <source>Poses: %1. Torn: %2. Other output: %3.</source>
        <translation>位姿 %1 个，残帧 %2 个，其他输出 %3 条。</translation>
    </message>
    <message>
        <source>%1 of %2 poses could not be read. Check the link, and what each number is.</source>
        <translation>%2 个位姿中有 %1 个无法读取。请检查连接，以及每个数的含义。</translation>
    </message>
</context>
<context>
    <name>sokoscope::TrackText</name>
    <message>
        <source>hit the wall at %1</source>
        <translation>撞上了 %1 的墙</translation>
    </message>
    <message>
        <source>pushed %1 against the wall at %2</source>
        <translation>把%1 顶到了 %2 的墙上</translation>
    </message>
    <message>
        <source>pushed %1 against what stands at %2</source>
        <translation>把%1 顶到了 %2 的物体上</translation>
    </message>
    <message>
        <source>set off %1 at %2</source>
        <translation>在 %2 引爆了%1</translation>
    </message>
    <message>
        <source>pushed %1 to %2</source>
        <translation>把%1 推到了 %2</translation>
    </message>
    <message>
        <source>ran %1 too far</source>
        <translation>冲过头 %1</translation>
    </message>
    <message>
        <source>stopped %1 short</source>
        <translation>提前 %1 就停了</translation>
    </message>
    <message>
        <source>set off in the wrong direction</source>
        <translation>一起步就走错了方向</translation>
    </message>
    <message>
        <source>drifted %1 to its right</source>
        <translation>向右跑偏 %1</translation>
    </message>
    <message>
        <source>drifted %1 to its left</source>
        <translation>向左跑偏 %1</translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
    <message>
        <source>Overshoot</source>
        <translation>冲过头</translation>
    </message>
    <message>
        <source>Stopped short</source>
        <translation>提前停车</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>跑偏</translation>
    </message>
    <message>
        <source>Clipped a wall</source>
        <translation>蹭墙</translation>
    </message>
    <message>
        <source>Wrong way</source>
        <translation>方向错误</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>卡住</translation>
    </message>
    <message>
        <source>Stood in the start zone</source>
        <translation>停在发车区</translation>
    </message>
    <message>
        <source>No poses</source>
        <translation>位姿中断</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>未走完</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>格</translation>
    </message>
    <message>
        <source>left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>x %1, y %2</source>
        <comment>x right, y up</comment>
        <translation>x %1，y %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a unit, then directions</comment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1, from (%2, %3)</source>
        <translation>%1，原点 (%2, %3)</translation>
    </message>
    <message>
        <source>Leg %1 stalled for %2 at %3, %4 before its end.</source>
        <translation>第 %1 段在 %3 卡住了 %2，离终点还有 %4。</translation>
    </message>
    <message>
        <source>At the end of leg %1 the car stalled for %2 at %3.</source>
        <translation>走完第 %1 段后，小车在 %3 卡住了 %2。</translation>
    </message>
    <message>
        <source>On leg %1 the car stood in the start zone for %2, which gives the level up.</source>
        <translation>在第 %1 段，小车在发车区停了 %2，这等于放弃本关。</translation>
    </message>
    <message>
        <source>On leg %1 no poses came for %2, and then the car was off its plan. The path from there is a guess.</source>
        <translation>在第 %1 段，位姿中断了 %2，之后小车已不在方案上。此后的路径只是推测。</translation>
    </message>
    <message>
        <source>The poses end on leg %1 of %2, at %3.</source>
        <translation>位姿在第 %1 段（共 %2 段）结束，位置是 %3。</translation>
    </message>
    <message>
        <source>clipped the wall at %1</source>
        <translation>蹭到了 %1 的墙</translation>
    </message>
    <message>
        <source>Leg %1 %2.</source>
        <comment>Leg 7 ran 21 cm too far.</comment>
        <translation>第 %1 段%2。</translation>
    </message>
    <message>
        <source>Leg %1 %2 and %3.</source>
        <comment>Leg 7 ran 21 cm too far and hit the wall.</comment>
        <translation>第 %1 段%2，%3。</translation>
    </message>
    <message>
        <source>There is no plan to compare the run with.</source>
        <translation>没有可与本次运行对照的方案。</translation>
    </message>
    <message>
        <source>The car drove every leg as planned, at most %1 from the line.</source>
        <translation>小车每一段都按方案行驶，最多偏离 %1。</translation>
    </message>
    <message>
        <source>This car takes %1 s a cell and %2 s a leg. That fits %3 of %4 timings, with a typical error of %5 s.</source>
        <translation>这辆车每格 %1 秒，每段 %2 秒。%4 个计时中有 %3 个吻合，典型误差 %5 秒。</translation>
    </message>
    <message>
        <source>The steps only approximate the organisers&apos; program, whose physics we do not have.</source>
        <translation>我们没有组委会程序的物理模型，这里换算出的步只是近似。</translation>
    </message>
</context>
<context>
    <name>sokoscope::VerdictBar</name>
    <message>
        <source>Draw a box and an exit, and the verdict appears here.</source>
        <translation>画一个箱子和一个目的地，这里就会显示结论。</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>有解</translation>
    </message>
    <message>
        <source>about %1 s</source>
        <translation>约 %1 秒</translation>
    </message>
    <message>
        <source>no way home</source>
        <translation>无法返航</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Unsolvable. %1</source>
        <translation>无解。%1</translation>
    </message>
    <message>
        <source>No plan was found, but none is ruled out.</source>
        <translation>未找到方案，但也未证明无解。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Show the map&apos;s problems</source>
        <translation>显示地图的问题</translation>
    </message>
    <message>
        <source>See whether every labelling can be solved</source>
        <translation>查看是否每种标签分配都有解</translation>
    </message>
    <message>
        <source>1 problem</source>
        <translation>1 个问题</translation>
    </message>
    <message>
        <source>%1 problems</source>
        <translation>%1 个问题</translation>
    </message>
    <message>
        <source>Not fair</source>
        <translation>不公平</translation>
    </message>
    <message>
        <source>Fair?</source>
        <translation>公平吗？</translation>
    </message>
    <message>
        <source>Fair in a sample</source>
        <translation>抽样公平</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>公平</translation>
    </message>
    <message>
        <source>%1 with recognition</source>
        <translation>%1（含识别）</translation>
    </message>
</context>
<context>
    <name>sokoscope::WhatIf</name>
    <message>
        <source>box labels %1</source>
        <translation>箱子标签为 %1</translation>
    </message>
    <message>
        <source>the map&apos;s own labels</source>
        <translation>使用地图原有的标签</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>假如%1</translation>
    </message>
</context>
<context>
    <name>sokoscope::cli::Text</name>
    <message>
        <source>Print JSON instead of text for people.</source>
        <translation>输出 JSON，而不是供人阅读的文本。</translation>
    </message>
    <message>
        <source>This option is required.</source>
        <translation>必须给出此选项。</translation>
    </message>
    <message>
        <source>“%3” is not a whole number from %1 to %2.</source>
        <translation>“%3”不是 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>“%3” is not a number from %1 to %2.</source>
        <translation>“%3”不是 %1 到 %2 之间的数。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from 0 up.</source>
        <translation>“%1”不是非负整数。</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>“%1”不在可选值之内：%2。</translation>
    </message>
    <message>
        <source>%1 is missing. See --help.</source>
        <translation>缺少 %1。请参阅 --help。</translation>
    </message>
    <message>
        <source>Only one %1 is expected, but “%2” follows it.</source>
        <translation>只需要一个 %1，但后面还有“%2”。</translation>
    </message>
    <message>
        <source>“%1” is not expected here. See --help.</source>
        <translation>此处不应出现“%1”。请参阅 --help。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>用时 (ms)</translation>
    </message>
    <message>
        <source>Worse: %1 has %2 (was: %3).</source>
        <translation>变差：%1 现为 %2（原为 %3）。</translation>
    </message>
    <message>
        <source>--json and --csv cannot both be given.</source>
        <translation>--json 和 --csv 不能同时使用。</translation>
    </message>
    <message>
        <source>%1 of %2 maps. Ctrl+C stops.</source>
        <translation>已完成 %1/%2 张地图。按 Ctrl+C 停止。</translation>
    </message>
    <message>
        <source>Against the saved run: %1 worse, %2 better, %3 new, %4 missing.</source>
        <translation>与已保存的结果相比：变差 %1，变好 %2，新增 %3，缺失 %4。</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2.</source>
        <translation>已停止，完成 %1/%2。</translation>
    </message>
    <message>
        <source>None of these maps is in the saved run.</source>
        <translation>已保存的结果中没有这些地图。</translation>
    </message>
    <message>
        <source>Solve many maps on all cores, and compare the run with a saved one.</source>
        <translation>用全部核心批量求解地图，并与已保存的结果对比。</translation>
    </message>
    <message>
        <source>Print CSV instead of a table.</source>
        <translation>输出 CSV，而不是表格。</translation>
    </message>
    <message>
        <source>A run saved with --json. The exit status is then 1 only if a map got worse.</source>
        <translation>用 --json 保存的结果。此时仅当有地图变差，退出码才为 1。</translation>
    </message>
    <message>
        <source>Labelling %1</source>
        <translation>标签分配 %1</translation>
    </message>
    <message>
        <source>Solve the map under each way to give the boxes distinct exits, or under 720 of them. The labels count as known, unless --scan is given.</source>
        <translation>对箱子与目的地的每种一一配对分别求解，最多 720 种。除非给出 --scan，否则视为标签已知。</translation>
    </message>
    <message>
        <source>List a map&apos;s problems, and say whether it is solvable and fair.</source>
        <translation>列出地图的问题，并判断是否有解、是否公平。</translation>
    </message>
    <message>
        <source>Solvable: turns %1, steps %2, about %3 s, %4.</source>
        <translation>有解：转向 %1 次，%2 步，约 %3 秒，%4。</translation>
    </message>
    <message>
        <source>Exit labels, with the boxes labelled %1:</source>
        <translation>箱子标签为 %1 时，目的地的标签：</translation>
    </message>
    <message>
        <source>turns %1</source>
        <translation>转向 %1 次</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Any one of these edits makes it solvable:</source>
        <translation>做以下任一修改即可有解：</translation>
    </message>
    <message>
        <source>Write a map in another form.</source>
        <translation>把地图转换为另一种格式。</translation>
    </message>
    <message>
        <source>One of: %1. The default is grid.</source>
        <translation>可选：%1。默认为 grid。</translation>
    </message>
    <message>
        <source>Leave the car out, as the organisers&apos; files do.</source>
        <translation>不写小车，与组委会的文件一致。</translation>
    </message>
    <message>
        <source>Save it there instead of printing it.</source>
        <translation>保存到该文件，而不是打印。</translation>
    </message>
    <message>
        <source>It is for generated maps, but files were given.</source>
        <translation>此选项用于生成的地图，但已给出文件。</translation>
    </message>
    <message>
        <source>It is for reading maps from files, but none were given.</source>
        <translation>此选项用于从文件读取地图，但没有给出文件。</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be made.</source>
        <translation>无法创建文件夹“%1”。</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>已跳过 %1：%2</translation>
    </message>
    <message>
        <source>%1 of %2 tried, findings: %3. Ctrl+C stops.</source>
        <translation>已测 %1/%2，发现问题 %3 个。按 Ctrl+C 停止。</translation>
    </message>
    <message>
        <source>Every map was skipped, so the solver was never tried.</source>
        <translation>所有地图都被跳过，求解器一次也没有运行。</translation>
    </message>
    <message>
        <source>Run your solver against ours, and shrink each map on which it fails.</source>
        <translation>用你的求解器与内置规划器对拍，并缩减每张出错的地图。</translation>
    </message>
    <message>
        <source>Your solver, which prints a path, or nothing or “no solution”. {map} stands for the map&apos;s file. No shell is used.</source>
        <translation>你的求解器：输出路径，无解时不输出或输出“no solution”。{map} 代表地图文件。命令不经过 shell。</translation>
    </message>
    <message>
        <source>Save each finding&apos;s shrunk map there.</source>
        <translation>把每个问题缩减后的地图保存到该处。</translation>
    </message>
    <message>
        <source>How many maps to generate if no files are given; the default is 20.</source>
        <translation>未给出文件时生成多少张地图；默认为 20。</translation>
    </message>
    <message>
        <source>The same seed gives the same maps; the default is 1.</source>
        <translation>种子相同则地图相同；默认为 1。</translation>
    </message>
    <message>
        <source>Boxes on each generated map; by default from 1 to 3.</source>
        <translation>每张生成地图的箱子数；默认为 1 到 3。</translation>
    </message>
    <message>
        <source>Bombs on each generated map; by default from 0 to 2.</source>
        <translation>每张生成地图的炸弹数；默认为 0 到 2。</translation>
    </message>
    <message>
        <source>Generate only maps that cannot be solved without their bombs.</source>
        <translation>只生成不用炸弹就无解的地图。</translation>
    </message>
    <message>
        <source>Give the map on standard input, as is done anyway without {map}.</source>
        <translation>通过标准输入传入地图；命令中没有 {map} 时本就如此。</translation>
    </message>
    <message>
        <source>The form of map that your solver reads: any of convert --to.</source>
        <translation>你的求解器读取的地图格式：convert --to 的任一取值。</translation>
    </message>
    <message>
        <source>Play with labels. They replace {box_labels} and {exit_labels} in the command, or else follow the grid.</source>
        <translation>带标签对拍。标签替换命令中的 {box_labels} 和 {exit_labels}，否则附在网格之后。</translation>
    </message>
    <message>
        <source>Where the car must end; the default is none.</source>
        <translation>小车的返航位置；默认为 none。</translation>
    </message>
    <message>
        <source>What case means in your solver&apos;s paths; the default is auto.</source>
        <translation>你的求解器所输出路径中大小写的含义；默认为 auto。</translation>
    </message>
    <message>
        <source>How long your solver may take for one map; the default is 3.</source>
        <translation>你的求解器在每张地图上的时限；默认为 3。</translation>
    </message>
    <message>
        <source>How long to shrink each finding; the default is 20, and 0 does not shrink.</source>
        <translation>缩减每个问题的时限；默认为 20，0 表示不缩减。</translation>
    </message>
    <message>
        <source>Do not report plans that are legal but cost more than ours.</source>
        <translation>不报告合法但代价高于内置规划器的方案。</translation>
    </message>
    <message>
        <source>Test a program for UVa problem 1343 instead.</source>
        <translation>改为测试 UVa 1343 题的程序。</translation>
    </message>
    <message>
        <source>It cannot go with --to %1.</source>
        <translation>不能与 --to %1 同时使用。</translation>
    </message>
    <message>
        <source>Letters cannot hold a straightened drive. Choose another form with --to.</source>
        <translation>字母无法表示拉直后的行程。请用 --to 选择其他格式。</translation>
    </message>
    <message>
        <source>path (default), lurd, segments, waypoints, frames, c or json.</source>
        <translation>path（默认）、lurd、segments、waypoints、frames、c 或 json。</translation>
    </message>
    <message>
        <source>Write the planner&apos;s drive, or a given path, in a form for the car.</source>
        <translation>把规划的行程或给定的路径导出为小车可用的格式。</translation>
    </message>
    <message>
        <source>%1: turns %2, steps %3, blasts %4</source>
        <translation>%1：转向 %2 次，%3 步，爆破 %4 次</translation>
    </message>
    <message>
        <source>Map %1 of %2</source>
        <translation>地图 %1/%2</translation>
    </message>
    <message>
        <source>Boxes, and as many exits: 1 to 10. The default is 3.</source>
        <translation>箱子数，目的地与之等量：1 到 10。默认为 3。</translation>
    </message>
    <message>
        <source>Bombs: 0 to 10. The default is 0.</source>
        <translation>炸弹数：0 到 10。默认为 0。</translation>
    </message>
    <message>
        <source>Only maps that are proved unsolvable with the bombs taken away.</source>
        <translation>只要已证明去掉炸弹后无解的地图。</translation>
    </message>
    <message>
        <source>Turns of the best plan with any box to any exit, returning.</source>
        <translation>任意配对、含返航时，最好的方案的转向次数。</translation>
    </message>
    <message>
        <source>Only maps that can be solved under every labelling.</source>
        <translation>只要在每种标签分配下都有解的地图。</translation>
    </message>
    <message>
        <source>Deal labels, and write them below the grid.</source>
        <translation>分配标签，并写在网格下方。</translation>
    </message>
    <message>
        <source>The walls: mixed (the default), rooms, corridors or islands.</source>
        <translation>墙的风格：mixed（默认）、rooms、corridors 或 islands。</translation>
    </message>
    <message>
        <source>Keep what is drawn in this map, and fill in the rest.</source>
        <translation>保留此地图中已画的内容，补全其余部分。</translation>
    </message>
    <message>
        <source>Add boxes, exits and bombs, but no walls.</source>
        <translation>只添加箱子、目的地和炸弹，不添加墙。</translation>
    </message>
    <message>
        <source>How many maps. The default is 1.</source>
        <translation>地图数量。默认为 1。</translation>
    </message>
    <message>
        <source>The same seed gives the same maps. The default is 1.</source>
        <translation>种子相同则地图相同。默认为 1。</translation>
    </message>
    <message>
        <source>Write map-001.txt and so on there, in place of printing the maps.</source>
        <translation>在该处写入 map-001.txt 等文件，而不是打印地图。</translation>
    </message>
    <message>
        <source>Make solvable maps with rooms and corridors.</source>
        <translation>生成带房间和走廊的有解地图。</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>Usage: sokoscope-cli COMMAND [OPTION…]</source>
        <translation>用法：sokoscope-cli 命令 [选项…]</translation>
    </message>
    <message>
        <source>Solves, checks and converts maps of Sokoban with bombs.</source>
        <translation>求解、检查和转换带炸弹的推箱子地图。</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>COMMAND --help lists a command&apos;s options; --version prints the version.
A file name of - is standard input.
Exit status: 0 success; 1 no plan, a bad path or problems found; 2 bad input or usage.</source>
        <translation>“命令 --help”列出该命令的选项；--version 显示版本。
文件名 - 表示标准输入。
退出码：0 成功；1 没有方案、路径有误或发现问题；2 输入或用法有误。</translation>
    </message>
    <message>
        <source>Usage: sokoscope-cli %1 [OPTION…]</source>
        <translation>用法：sokoscope-cli %1 [选项…]</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>“%1” is not a command. The commands are: %2.</source>
        <translation>“%1”不是命令。可用的命令：%2。</translation>
    </message>
    <message>
        <source>%1 is “%2”, but must be en or zh.</source>
        <translation>%1 的值是“%2”，但只能是 en 或 zh。</translation>
    </message>
    <message>
        <source>The output could not be written in full.</source>
        <translation>输出未能完整写入。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>The boxes&apos; labels in reading order, such as 3,0,? where ? is unread.</source>
        <translation>各箱子的标签，按阅读顺序排列，如 3,0,?，其中 ? 表示未识别。</translation>
    </message>
    <message>
        <source>The exits&apos; labels in reading order.</source>
        <translation>各目的地的标签，按阅读顺序排列。</translation>
    </message>
    <message>
        <source>Where the car starts. On a map without one the default is 1,6.</source>
        <translation>小车的起点。地图上没有小车时默认为 1,6。</translation>
    </message>
    <message>
        <source>Where the car points at the start: up, right, down or left. Without it the first step is no turn.</source>
        <translation>小车的初始朝向：up、right、down 或 left。不给出时，第一步不计转向。</translation>
    </message>
    <message>
        <source>Where the car must end. The default is the file&apos;s setting, or start.</source>
        <translation>小车的返航位置。默认取文件中的设置，否则为 start。</translation>
    </message>
    <message>
        <source>Lift the inner walls for the way home.</source>
        <translation>返航时撤去内墙。</translation>
    </message>
    <message>
        <source>What the symbols mean: standard, letters, numbers, numbers-swapped or xsb.</source>
        <translation>符号的含义：standard、letters、numbers、numbers-swapped 或 xsb。</translation>
    </message>
    <message>
        <source>How to turn the rows: as-written, clockwise, anticlockwise or transpose.</source>
        <translation>如何旋转各行：as-written、clockwise、anticlockwise 或 transpose。</translation>
    </message>
    <message>
        <source>Whether to put a border round the rows.</source>
        <translation>是否在四周加上外墙。</translation>
    </message>
    <message>
        <source>Which of the file&apos;s maps, counting from 0.</source>
        <translation>取文件中的第几张地图，从 0 数起。</translation>
    </message>
    <message>
        <source>It holds %1 maps, and the first was taken. Choose with --map-index 0 to %2.</source>
        <translation>文件中有 %1 张地图，已取第一张。可用 --map-index 选择 0 到 %2。</translation>
    </message>
    <message>
        <source>Run it again with --dialect xsb or --dialect standard.</source>
        <translation>请加上 --dialect xsb 或 --dialect standard 重新运行。</translation>
    </message>
    <message>
        <source>Column 1 has no free cell for it, so give one with --car X,Y.</source>
        <translation>第 1 列没有空格可放小车，请用 --car X,Y 指定。</translation>
    </message>
    <message>
        <source>There are no files in %1.</source>
        <translation>%1 中没有文件。</translation>
    </message>
    <message>
        <source>Read the path from this file; - is standard input.</source>
        <translation>从此文件读取路径；- 表示标准输入。</translation>
    </message>
    <message>
        <source>Give --path or --path-file, not both.</source>
        <translation>--path 和 --path-file 只能给出一个。</translation>
    </message>
    <message>
        <source>The map and the path cannot both come from standard input.</source>
        <translation>地图和路径不能都来自标准输入。</translation>
    </message>
    <message>
        <source>Depth %1, %L2 nodes</source>
        <translation>深度 %1，%L2 个节点</translation>
    </message>
    <message>
        <source>Building the pattern databases. This is done once, and takes a few seconds.</source>
        <translation>正在构建模式数据库。只需构建一次，耗时几秒。</translation>
    </message>
    <message>
        <source>Pattern databases: %1%</source>
        <translation>模式数据库：%1%</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>Case %1 does not have eight each of 1, 2 and 3.</source>
        <translation>第 %1 组数据中的 1、2、3 不是各有八个。</translation>
    </message>
    <message>
        <source>Solve the 15-puzzle, Klotski or the rotation game, from a file or standard input.</source>
        <translation>求解十五数码、华容道或旋转游戏，从文件或标准输入读取。</translation>
    </message>
    <message>
        <source>Give one file at most; “%1” is one too many.</source>
        <translation>最多给出一个文件；“%1”是多余的。</translation>
    </message>
    <message>
        <source>Name the puzzle: fifteen, klotski or rotation.</source>
        <translation>请指定谜题：fifteen、klotski 或 rotation。</translation>
    </message>
    <message>
        <source>There is no puzzle “%1”. Choose fifteen, klotski or rotation.</source>
        <translation>没有名为“%1”的谜题。请选择 fifteen、klotski 或 rotation。</translation>
    </message>
    <message>
        <source>The puzzle “%1” has no such option.</source>
        <translation>谜题“%1”没有此选项。</translation>
    </message>
    <message>
        <source>This needs --scramble.</source>
        <translation>需要同时给出 --scramble。</translation>
    </message>
    <message>
        <source>The first is the default. fifteen: idastar, astar, bidirectional, bfs, iddfs, dfs. klotski: bfs, bidirectional, astar, dfs. rotation: table, idastar, bfs, iddfs.</source>
        <translation>第一个为默认值。fifteen：idastar, astar, bidirectional, bfs, iddfs, dfs。klotski：bfs, bidirectional, astar, dfs。rotation：table, idastar, bfs, iddfs。</translation>
    </message>
    <message>
        <source>fifteen: where the blank ends. Default: blank-last.</source>
        <translation>fifteen：空格的目标位置。默认为 blank-last。</translation>
    </message>
    <message>
        <source>klotski: count single steps, or moves of one piece over any distance. Default: moves.</source>
        <translation>klotski：按单格计数，或把一枚棋子的连续移动计为一步。默认为 moves。</translation>
    </message>
    <message>
        <source>Sets the next three limits. Default: normal.</source>
        <translation>设定以下三项上限。默认为 normal。</translation>
    </message>
    <message>
        <source>Give up when a search needs more memory than this.</source>
        <translation>搜索所需内存超过此值时放弃。</translation>
    </message>
    <message>
        <source>Give up after generating this many nodes; 0 for no limit.</source>
        <translation>生成这么多节点后放弃；0 表示不限。</translation>
    </message>
    <message>
        <source>How deep dfs may go; 0 for no limit.</source>
        <translation>dfs 的最大深度；0 表示不限。</translation>
    </message>
    <message>
        <source>Give up on a position after this long.</source>
        <translation>一个局面超过此时长即放弃。</translation>
    </message>
    <message>
        <source>fifteen, rotation: print random solvable positions, and solve nothing.</source>
        <translation>fifteen、rotation：只输出随机的有解局面，不求解。</translation>
    </message>
    <message>
        <source>fifteen: scramble by this many moves, rather than uniformly.</source>
        <translation>fifteen：用这么多步打乱，而不是均匀随机。</translation>
    </message>
    <message>
        <source>The seed of the first scramble. Default: 1.</source>
        <translation>第一次打乱所用的种子。默认为 1。</translation>
    </message>
    <message>
        <source>klotski: print the graded levels, and solve nothing.</source>
        <translation>klotski：只输出分级关卡，不求解。</translation>
    </message>
    <message>
        <source>“%2” is not BOX:EXIT with numbers from 0 to %1.</source>
        <translation>“%2”不是 BOX:EXIT 形式，或编号不在 0 到 %1 之间。</translation>
    </message>
    <message>
        <source>Box %1 is pinned to two exits.</source>
        <translation>箱子 %1 被固定到了两个目的地。</translation>
    </message>
    <message>
        <source>Find the best plan for a map, or the reason why it has none.</source>
        <translation>为地图寻找最好的方案，或给出无解的原因。</translation>
    </message>
    <message>
        <source>Also list the best N pairings of boxes with exits.</source>
        <translation>同时列出箱子与目的地的前 N 种配对。</translation>
    </message>
    <message>
        <source>Send that box to that exit, by their numbers. May be repeated.</source>
        <translation>按编号把该箱子送往该目的地。可重复给出。</translation>
    </message>
    <message>
        <source>How much work to do; the default is normal. The same input gives the same answer on every machine.</source>
        <translation>求解力度；默认为 normal。输入相同时，任何机器上的结果都相同。</translation>
    </message>
    <message>
        <source>How many threads to use; the default is one for each core.</source>
        <translation>线程数；默认每个核心一个。</translation>
    </message>
    <message>
        <source>Take the labels as known from the start.</source>
        <translation>视为一开始就已知标签。</translation>
    </message>
    <message>
        <source>Which targets recognition may leave unread; the default is one.</source>
        <translation>识别时可以跳过哪些目标；默认为 one。</translation>
    </message>
    <message>
        <source>How many cells the camera reaches, from 1 (the default) to 3.</source>
        <translation>摄像头能看多少格，1（默认）到 3。</translation>
    </message>
    <message>
        <source>What to make least; the default is turns, then steps.</source>
        <translation>优化目标；默认先比转向，再比步数。</translation>
    </message>
    <message>
        <source>The robot&apos;s time for one cell (%1).</source>
        <translation>小车行驶一格的用时（%1）。</translation>
    </message>
    <message>
        <source>The robot&apos;s time for a quarter turn (%1).</source>
        <translation>小车转向 90° 的用时（%1）。</translation>
    </message>
    <message>
        <source>The robot&apos;s time to read a label (%1).</source>
        <translation>小车识别一个标签的用时（%1）。</translation>
    </message>
    <message>
        <source>The robot&apos;s time for a blast (%1).</source>
        <translation>一次爆破的用时（%1）。</translation>
    </message>
    <message>
        <source>Keep improving until then, or until the plan is proved best.</source>
        <translation>持续改进，直到超时或证明方案最优。</translation>
    </message>
    <message>
        <source>Use the workspace of this profile of the C API; the default is full.</source>
        <translation>使用 C API 此配置的工作内存；默认为 full。</translation>
    </message>
    <message>
        <source>--scan and --no-scan cannot both be given.</source>
        <translation>--scan 和 --no-scan 不能同时使用。</translation>
    </message>
    <message>
        <source>(no steps)</source>
        <translation>（无需移动）</translation>
    </message>
    <message>
        <source>box %1 at %2</source>
        <translation>箱子 %1 %2</translation>
    </message>
    <message>
        <source>exit %1 at %2</source>
        <translation>目的地 %1 %2</translation>
    </message>
    <message>
        <source>%1, unread</source>
        <translation>%1，未识别</translation>
    </message>
    <message>
        <source>%1, label %2</source>
        <translation>%1，标签 %2</translation>
    </message>
    <message>
        <source>Recognition</source>
        <translation>识别</translation>
    </message>
    <message>
        <source>skipped: %1</source>
        <translation>跳过：%1</translation>
    </message>
    <message>
        <source>step %1, yaw %2: %3</source>
        <translation>第 %1 步，航向角 %2：%3</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>%1 (box→exit)</source>
        <translation>%1（箱子→目的地）</translation>
    </message>
    <message>
        <source>Whole drive</source>
        <translation>全程</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>证明</translation>
    </message>
    <message>
        <source>The car ends at %1.</source>
        <translation>小车停在 %1。</translation>
    </message>
    <message>
        <source>No plan was found that ends at %1.</source>
        <translation>未找到终点为 %1 的方案。</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>返航</translation>
    </message>
    <message>
        <source>Try --return start instead.</source>
        <translation>可改用 --return start。</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Candidate %1</source>
        <translation>候选 %1</translation>
    </message>
    <message>
        <source>Path style: %1.</source>
        <translation>路径写法：%1。</translation>
    </message>
    <message>
        <source>After step %1:</source>
        <translation>第 %1 步之后：</translation>
    </message>
    <message>
        <source>Give the path with --path or --path-file.</source>
        <translation>请用 --path 或 --path-file 给出路径。</translation>
    </message>
    <message>
        <source>No repair was found.</source>
        <translation>未找到修复办法。</translation>
    </message>
    <message>
        <source>Keep the longest prefix that can still win, and solve from there.</source>
        <translation>保留仍能完成任务的最长前缀，并从那里继续求解。</translation>
    </message>
    <message>
        <source>Judge a path from any solver: its illegal step, where it was lost, and the likely cause.</source>
        <translation>诊断任意求解器的路径：哪步非法、从哪步起无解，以及可能的原因。</translation>
    </message>
    <message>
        <source>Blasts</source>
        <translation>爆破</translation>
    </message>
    <message>
        <source>Best plan so far: %1. Ctrl+C stops and keeps it.</source>
        <translation>目前最好：%1。按 Ctrl+C 停止并保留。</translation>
    </message>
    <message>
        <source>%1, about %2 s</source>
        <translation>%1，约 %2 秒</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a cost, then its path</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Only a 16×12 map is turned back by itself. Read this one with --orientation clockwise.</source>
        <translation>只有 16×12 的地图会自动转回。读取此地图时请加 --orientation clockwise。</translation>
    </message>
    <message>
        <source>This needs --labels.</source>
        <translation>此选项需要 --labels。</translation>
    </message>
    <message>
        <source>The search was stopped, so this is the best plan so far.</source>
        <translation>搜索已停止，这是目前最好的方案。</translation>
    </message>
    <message>
        <source>“%1” is not a range such as 25..45.</source>
        <translation>“%1”不是 25..45 这样的范围。</translation>
    </message>
    <message>
        <source>It is for reading the map of --keep, but none was given.</source>
        <translation>此选项用于读取 --keep 的地图，但没有给出地图。</translation>
    </message>
    <message>
        <source>The file name is empty.</source>
        <translation>文件名为空。</translation>
    </message>
    <message>
        <source>It is being read, and so is never overwritten.</source>
        <translation>它正被读取，因此不会被覆盖。</translation>
    </message>
    <message>
        <source>It holds the puzzle “%1”.</source>
        <translation>其中保存的是谜题“%1”。</translation>
    </message>
    <message>
        <source>It holds no position.</source>
        <translation>其中没有局面。</translation>
    </message>
    <message>
        <source>That folder holds %1, which is being read and so is never overwritten.</source>
        <translation>该文件夹中的 %1 正被读取，因此不会被覆盖。</translation>
    </message>
    <message>
        <source>A saved puzzle has its own.</source>
        <translation>保存的谜题自带此设置。</translation>
    </message>
    <message>
        <source>Drive a route that reads the labels first. The planner does so by default if the map has labels. A given path is taken for such a route only with this option.</source>
        <translation>先走识别路线读取标签。地图有标签时，规划器默认如此。给定的路径只有加上此选项才会被当作识别路线。</translation>
    </message>
    <message>
        <source>lower-push or seed: lower case pushes. lurd: upper case pushes. plain: case means nothing. auto (default): the one that fits best.</source>
        <translation>lower-push 或 seed：小写表示推动。lurd：大写表示推动。plain：不区分大小写。auto（默认）：取最吻合的一种。</translation>
    </message>
    <message>
        <source>It printed:</source>
        <translation>它的输出：</translation>
    </message>
    <message>
        <source>Between pushes and stops, drive at any angle that keeps the car clear.</source>
        <translation>在推动和识别点之间，以任何不发生碰撞的角度行驶。</translation>
    </message>
    <message>
        <source>The same, for any width from 0 to 1: the contest&apos;s square of one cell must be clear.</source>
        <translation>同上，宽度可取 0 到 1：比赛要求一格见方的范围内都不得有障碍。</translation>
    </message>
    <message>
        <source>It holds %1 maps, and the last before the run was taken. Choose with --map-index 0 to %2.</source>
        <translation>其中有 %1 张地图，已取这次运行之前的最后一张。可用 --map-index 0 到 %2 选择。</translation>
    </message>
    <message>
        <source>The path: letters, words, arrows or waypoints, in any text.</source>
        <translation>路径：任意文本中的字母、单词、箭头或路径点。</translation>
    </message>
    <message>
        <source>Which of the log&apos;s runs, counting from 0; the default is the last.</source>
        <translation>日志中的第几次运行，从 0 开始；默认为最后一次。</translation>
    </message>
    <message>
        <source>Pick the waypoints out of any text, by groups named x and y, or row and col.</source>
        <translation>用名为 x 和 y，或 row 和 col 的分组，从任意文本中提取路径点。</translation>
    </message>
    <message>
        <source>--path-pattern reads other forms.</source>
        <translation>其他形式可用 --path-pattern 读取。</translation>
    </message>
    <message>
        <source>It holds %1 runs, and the last was taken, from line %2. Choose with --run-index 0 to %3.</source>
        <translation>其中有 %1 次运行，已取最后一次（从第 %2 行开始）。可用 --run-index 0 到 %3 选择。</translation>
    </message>
    <message>
        <source>Step %1 comes from line %2.</source>
        <translation>第 %1 步来自第 %2 行。</translation>
    </message>
    <message>
        <source>The map in this log differs from the one given, at %1.</source>
        <translation>这份日志中的地图与给定的地图在 %1 处不同。</translation>
    </message>
    <message>
        <source>“%2” is not a number from 0 to %1.</source>
        <translation>“%2”不是 0 到 %1 之间的数。</translation>
    </message>
    <message>
        <source>Deliver these boxes first, in this order, by their numbers.</source>
        <translation>先按此顺序送达这些箱子（按编号）。</translation>
    </message>
    <message>
        <source>Push that bomb into that wall. May be repeated.</source>
        <translation>把该炸弹推入该墙。可重复指定。</translation>
    </message>
    <message>
        <source>Push that bomb into no wall. May be repeated.</source>
        <translation>不把该炸弹推入任何墙。可重复指定。</translation>
    </message>
    <message>
        <source>Box %1 is named twice.</source>
        <translation>箱子 %1 出现了两次。</translation>
    </message>
    <message>
        <source>“%1” is not BOMB:X,Y with a cell of the board.</source>
        <translation>“%1”不是 BOMB:X,Y 的形式，或格子不在棋盘上。</translation>
    </message>
    <message>
        <source>Bomb %1 is given two different rules.</source>
        <translation>炸弹 %1 被指定了两条不同的规则。</translation>
    </message>
    <message>
        <source>This needs --scan.</source>
        <translation>这需要 --scan。</translation>
    </message>
    <message>
        <source>These %1 findings look alike:</source>
        <translation>以下 %1 个问题看起来相似：</translation>
    </message>
    <message>
        <source>The maps&apos; labels were left out. --labels plays with them.</source>
        <translation>地图的标签没有使用。加上 --labels 可带标签对拍。</translation>
    </message>
    <message>
        <source>Judge each answer as a recognition route, alone or with a plan after it.</source>
        <translation>把每个答案当作识别路线来判定，后面可以带方案，也可以不带。</translation>
    </message>
    <message>
        <source>Chapters, with their steps</source>
        <translation>章节及其步数范围</translation>
    </message>
    <message>
        <source>What each blast is for</source>
        <translation>每次爆破的作用</translation>
    </message>
    <message>
        <source>The best plan found with each box first</source>
        <translation>先送各个箱子时找到的最好方案</translation>
    </message>
    <message>
        <source>Tell a plan in chapters, with what each blast is for and what other orders cost.</source>
        <translation>分章节讲述方案，说明每次爆破的作用，以及其他顺序的代价。</translation>
    </message>
    <message>
        <source>The work for each labelling; the default is quick, as there are hundreds.</source>
        <translation>每种标签分配的求解力度；因为有数百种，默认为 quick。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from 1 to %2.</source>
        <translation>“%1”不是 1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>Give one value for each level: %1, not %2.</source>
        <translation>请为每一关给出一个值：应为 %1 个，而不是 %2 个。</translation>
    </message>
    <message>
        <source>“%1” is not any, labels or bombs.</source>
        <translation>“%1”不是 any、labels 或 bombs。</translation>
    </message>
    <message>
        <source>Nothing was written, since that would replace %1. Add --overwrite to allow it.</source>
        <translation>没有写入任何文件，因为这会替换 %1。如需替换，请加上 --overwrite。</translation>
    </message>
    <message>
        <source>MAP is missing: name the maps in the order of their levels.</source>
        <translation>缺少 MAP：请按关卡顺序给出地图。</translation>
    </message>
    <message>
        <source>Name one set, not %1.</source>
        <translation>请指定一个赛题集，而不是 %1 个。</translation>
    </message>
    <message>
        <source>The set has no levels.</source>
        <translation>赛题集中没有关卡。</translation>
    </message>
    <message>
        <source>Labelling %1 of %2</source>
        <translation>标签分配 %1/%2</translation>
    </message>
    <message>
        <source>“%1” is not an option. Name the new set with --out.</source>
        <translation>“%1”不是选项。请用 --out 指定新赛题集的文件名。</translation>
    </message>
    <message>
        <source>The set is not complete, so nothing was written.</source>
        <translation>赛题集不完整，因此没有写入任何文件。</translation>
    </message>
    <message>
        <source>Name the folder for the organisers&apos; files.</source>
        <translation>请指定存放组委会地图文件的文件夹。</translation>
    </message>
    <message>
        <source>Write the set there, in place of printing it. For export, the folder of the files.</source>
        <translation>把赛题集写入该文件，而不是输出到屏幕。对于 export，则是存放文件的文件夹。</translation>
    </message>
    <message>
        <source>Allow files that exist to be replaced.</source>
        <translation>允许替换已有的文件。</translation>
    </message>
    <message>
        <source>The title of a new set.</source>
        <translation>新赛题集的标题。</translation>
    </message>
    <message>
        <source>The kind of each level of a new set: any, labels or bombs.</source>
        <translation>新赛题集中每一关的类型：any、labels 或 bombs。</translation>
    </message>
    <message>
        <source>For generate: the time of each level, such as 40,70,80.</source>
        <translation>用于 generate：每一关的用时，例如 40,70,80。</translation>
    </message>
    <message>
        <source>For generate: the boxes of all levels, or of each. The default is 4.</source>
        <translation>用于 generate：所有关卡或每一关的箱子数。默认为 4。</translation>
    </message>
    <message>
        <source>For generate: the bombs of a level with bombs. The default is 1.</source>
        <translation>用于 generate：带炸弹关卡的炸弹数。默认为 1。</translation>
    </message>
    <message>
        <source>For check: try at most this many for each level. The default is 720.</source>
        <translation>用于 check：每一关最多尝试这么多种。默认为 720。</translation>
    </message>
    <message>
        <source>“set %1” has no such option.</source>
        <translation>“set %1”没有这个选项。</translation>
    </message>
    <message>
        <source>After “set” comes make, check, generate or export.</source>
        <translation>“set”后面应是 make、check、generate 或 export。</translation>
    </message>
    <message>
        <source>Make, check, generate or export the levels of a contest.</source>
        <translation>组建、检查、生成或导出一场比赛的关卡。</translation>
    </message>
    <message>
        <source>target %1 s</source>
        <translation>目标用时 %1 秒</translation>
    </message>
    <message>
        <source>A robot cannot come from standard input.</source>
        <translation>车型不能从标准输入读取。</translation>
    </message>
    <message>
        <source>How the robot moves. The default, turning, rotates at each corner. A mecanum car stops there instead, and mecanum-grid drives no slanted legs.</source>
        <translation>小车的运动方式。默认的 turning 在每个拐角转向；麦轮车则在拐角停车，其中 mecanum-grid 不走斜线段。</translation>
    </message>
    <message>
        <source>Take the robot from this file, as the window saves it. --robot and the times override it.</source>
        <translation>从窗口保存的这个文件读取车型。--robot 和各项用时会覆盖其中的值。</translation>
    </message>
    <message>
        <source>A mecanum car&apos;s time to start and stop, for each leg (%1).</source>
        <translation>麦轮车每一段的启停用时（%1）。</translation>
    </message>
    <message>
        <source>Play by the contest&apos;s rules: --robot mecanum --objective time --return-open --partial, and no read from the start zone.</source>
        <translation>按比赛规则求解：--robot mecanum --objective time --return-open --partial，并且不在发车区识别。</translation>
    </message>
    <message>
        <source>A cell of the start zone, in place of 1,5 and 1,6. May be repeated.</source>
        <translation>发车区的一个格子，取代 1,5 和 1,6。可重复给出。</translation>
    </message>
    <message>
        <source>What each box that is left adds to the score (%1).</source>
        <translation>每个未送达的箱子在成绩中加罚的时间（%1）。</translation>
    </message>
    <message>
        <source>If not every box can be delivered, find the drive with the best score.</source>
        <translation>无法送达所有箱子时，求成绩最好的走法。</translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation>路径点</translation>
    </message>
    <message>
        <source>For a path that delivers everything, show where it wastes turns, or a mecanum car&apos;s time.</source>
        <translation>对于送达全部箱子的路径，显示它在哪里多转了向，或让麦轮车多花了时间。</translation>
    </message>
    <message>
        <source>How the car moves. The default is mecanum; mecanum-grid drives no slanted legs.</source>
        <translation>小车的运动方式。默认为 mecanum；mecanum-grid 不走斜线段。</translation>
    </message>
    <message>
        <source>Best drive</source>
        <translation>最佳方案</translation>
    </message>
    <message>
        <source>Only one of the log, the map and the path can come from standard input.</source>
        <translation>日志、地图和路径中只能有一个来自标准输入。</translation>
    </message>
    <message>
        <source>A plan needs its map: give it with --map.</source>
        <translation>给出方案时还需要地图：请用 --map 指定。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容为空。</translation>
    </message>
    <message>
        <source>It holds no poses in that protocol. Try --protocol %1.</source>
        <translation>按该协议没有找到位姿。请试试 --protocol %1。</translation>
    </message>
    <message>
        <source>No poses were found. A pose is a line such as 120,3.5,-0.2,90 or a frame of floats.</source>
        <translation>没有找到位姿。位姿应是形如 120,3.5,-0.2,90 的一行，或一帧浮点数。</translation>
    </message>
    <message>
        <source>No lines of numbers are named “%1”.</source>
        <translation>没有名为“%1”的数据行。</translation>
    </message>
    <message>
        <source>Its poses have %1 numbers, but --fields names %2. Use _ for a number to ignore.</source>
        <translation>其中的位姿有 %1 个数，但 --fields 列出了 %2 个。不用的数请写成 _。</translation>
    </message>
    <message>
        <source>It holds no map that can be played, so give one with --map.</source>
        <translation>其中没有可用的地图，请用 --map 指定。</translation>
    </message>
    <message>
        <source>The numbers were taken as --fields %1.</source>
        <translation>各个数按 --fields %1 理解。</translation>
    </message>
    <message>
        <source>The poses were read from the lines named “%1”, not “%2”. Choose with --name.</source>
        <translation>位姿取自名为“%1”的行，而不是“%2”。可用 --name 选择。</translation>
    </message>
    <message>
        <source>The poses fit better with %1.</source>
        <translation>位姿与 %1 更吻合。</translation>
    </message>
    <message>
        <source>The poses were taken as --unit %1.</source>
        <translation>位姿按 --unit %1 理解。</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>第 %1 次运行：%2</translation>
    </message>
    <message>
        <source>That was %1 into the run&apos;s poses.</source>
        <translation>这发生在本次运行的第一个位姿之后 %1。</translation>
    </message>
    <message>
        <source>The plan is the one that the car printed.</source>
        <translation>对照的是小车打印的方案。</translation>
    </message>
    <message>
        <source>Path: %1</source>
        <translation>路径：%1</translation>
    </message>
    <message>
        <source>No run has enough legs of different lengths for a fit.</source>
        <translation>没有哪次运行有足够多长短不同的段可供拟合。</translation>
    </message>
    <message>
        <source>Run %1 of %2: %3</source>
        <translation>第 %1 次运行（共 %2 次）：%3</translation>
    </message>
    <message>
        <source>The map that was driven. The default is the last that the car printed before each run.</source>
        <translation>小车跑的地图。默认取每次运行前小车最后打印的那张。</translation>
    </message>
    <message>
        <source>Save the robot that was fitted to the last run, for --robot-file.</source>
        <translation>保存根据最后一次运行拟合的车型，供 --robot-file 使用。</translation>
    </message>
    <message>
        <source>Judge what a car really drove, from a log, a serial port, tcp://HOST:PORT or udp://HOST:PORT.</source>
        <translation>判定小车的实际行驶，数据可来自日志、串口、tcp://HOST:PORT 或 udp://HOST:PORT。</translation>
    </message>
    <message>
        <source>“%1” is not a place X,Y in cells, such as 1,6 or -0.5,11.5.</source>
        <translation>“%1”不是以格为单位的位置 X,Y，例如 1,6 或 -0.5,11.5。</translation>
    </message>
    <message>
        <source>“%1” is not two bytes in hex, such as A5,5A.</source>
        <translation>“%1”不是两个十六进制字节，例如 A5,5A。</translation>
    </message>
    <message>
        <source>Lines of numbers (the default), VOFA+&apos;s JustFloat, or floats between a head and a tail byte.</source>
        <translation>文本数字行（默认）、VOFA+ 的 JustFloat，或夹在帧头和帧尾之间的浮点数。</translation>
    </message>
    <message>
        <source>Those two bytes in hex, if they are not found. It needs --fields.</source>
        <translation>帧头和帧尾的十六进制值，用于自动识别失败时。需要同时给出 --fields。</translation>
    </message>
    <message>
        <source>Read the poses from the lines that begin with NAME and a colon.</source>
        <translation>从以 NAME 加冒号开头的行读取位姿。</translation>
    </message>
    <message>
        <source>What each number is: t, t_ms, x, y, yaw, yaw_rad, or _ to ignore it. The default is a guess.</source>
        <translation>每个数的含义：t、t_ms、x、y、yaw、yaw_rad，或用 _ 表示忽略。默认自动推测。</translation>
    </message>
    <message>
        <source>Poses a second, if they have no time (%1).</source>
        <translation>位姿不带时间时，每秒的位姿个数（%1）。</translation>
    </message>
    <message>
        <source>The unit of x and y. The default is the one that fits.</source>
        <translation>x 和 y 的单位。默认选用吻合的那个。</translation>
    </message>
    <message>
        <source>The coordinate along the columns grows upwards.</source>
        <translation>竖直方向的坐标向上增大。</translation>
    </message>
    <message>
        <source>The coordinate along the rows grows to the left.</source>
        <translation>水平方向的坐标向左增大。</translation>
    </message>
    <message>
        <source>The car&apos;s x runs along the columns, and its y along the rows.</source>
        <translation>小车的 x 沿竖直方向，y 沿水平方向。</translation>
    </message>
    <message>
        <source>The cell at the log&apos;s (0, 0); the default is the car&apos;s start.</source>
        <translation>日志中 (0, 0) 对应的格子；默认是小车的起点。</translation>
    </message>
    <message>
        <source>The side of a cell (%1).</source>
        <translation>一格的边长（%1）。</translation>
    </message>
    <message>
        <source>How far from its plan the car may be (%1).</source>
        <translation>允许小车偏离方案多远（%1）。</translation>
    </message>
    <message>
        <source>It needs --protocol framed and --fields.</source>
        <translation>需要同时给出 --protocol framed 和 --fields。</translation>
    </message>
    <message>
        <source>The link was lost: %1. Trying again.</source>
        <translation>连接已断开：%1。正在重试。</translation>
    </message>
    <message>
        <source>%L1 bytes. Ctrl+C ends the recording.</source>
        <translation>已收到 %L1 字节。按 Ctrl+C 结束记录。</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation>无法打开 %1：%2。</translation>
    </message>
    <message>
        <source>The recording is in %1.</source>
        <translation>记录已保存在 %1。</translation>
    </message>
    <message>
        <source>The serial port&apos;s speed (%1). With it, SOURCE is a serial port.</source>
        <translation>串口的波特率（%1）。给出此项时，SOURCE 一律视为串口。</translation>
    </message>
    <message>
        <source>End once the car has been silent for so long; 0 is never. The default is %1, or 0 for TCP.</source>
        <translation>小车静默这么久后结束；0 表示永不。默认为 %1，TCP 为 0。</translation>
    </message>
    <message>
        <source>Write what a link receives to this new file, and not to the usual folder.</source>
        <translation>把连接收到的数据写入这个新文件，而不是默认的文件夹。</translation>
    </message>
    <message>
        <source>It is for a serial port, TCP or UDP.</source>
        <translation>它只用于串口、TCP 或 UDP。</translation>
    </message>
</context>
<context>
    <name>sokoscope::puzzles::DepthChart</name>
    <message>
        <source>Nodes by depth</source>
        <translation>各深度的节点数</translation>
    </message>
    <message>
        <source>Nodes generated at each depth</source>
        <translation>每个深度生成的节点数</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1：%L2</translation>
    </message>
</context>
<context>
    <name>sokoscope::puzzles::KlotskiNames</name>
    <message>
        <source>Cao Cao</source>
        <translation>曹操</translation>
    </message>
    <message>
        <source>Soldier</source>
        <translation>卒</translation>
    </message>
    <message>
        <source>Guan Yu</source>
        <translation>关羽</translation>
    </message>
    <message>
        <source>Zhang Fei</source>
        <translation>张飞</translation>
    </message>
    <message>
        <source>Zhao Yun</source>
        <translation>赵云</translation>
    </message>
    <message>
        <source>Ma Chao</source>
        <translation>马超</translation>
    </message>
    <message>
        <source>Huang Zhong</source>
        <translation>黄忠</translation>
    </message>
    <message>
        <source>General</source>
        <translation>将</translation>
    </message>
</context>
<context>
    <name>sokoscope::puzzles::PuzzleBoard</name>
    <message>
        <source>Space plays, and the arrow keys step. Make a move with the mouse to take over from here.</source>
        <translation>空格键播放，方向键单步。用鼠标走一步即可从这里接手。</translation>
    </message>
</context>
<context>
    <name>sokoscope::puzzles::PuzzleDocument</name>
    <message>
        <source>The file now holds a different puzzle. Close this tab and open it again.</source>
        <translation>文件中现在是另一种谜题。请关闭此选项卡后重新打开。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Puzzles (*.json)</source>
        <translation>谜题 (*.json)</translation>
    </message>
</context>
<context>
    <name>sokoscope::puzzles::PuzzleFileReader</name>
    <message>
        <source>“%1” must be one of these: %2.</source>
        <translation>“%1”必须是以下之一：%2。</translation>
    </message>
    <message>
        <source>This puzzle is in format %1, which needs a newer Sokoscope.</source>
        <translation>此谜题的格式版本为 %1，需要更新的 Sokoscope。</translation>
    </message>
    <message>
        <source>A saved puzzle needs “%1”, as a string.</source>
        <translation>保存的谜题需要字符串字段“%1”。</translation>
    </message>
</context>
<context>
    <name>sokoscope::puzzles::PuzzleLine</name>
    <message>
        <source>Your moves</source>
        <translation>你的走法</translation>
    </message>
</context>
<context>
    <name>sokoscope::puzzles::PuzzleReader</name>
    <message>
        <source>“%1” is not a whole number of the size expected.</source>
        <translation>“%1”不是范围之内的整数。</translation>
    </message>
    <message>
        <source>A position has %1 numbers, and this has %2.</source>
        <translation>一个局面应有 %1 个数，这里有 %2 个。</translation>
    </message>
    <message>
        <source>A board has 5 rows, and this has %1.</source>
        <translation>棋盘应有 5 行，这里有 %1 行。</translation>
    </message>
    <message>
        <source>A row has 4 cells, and row %1 has %2.</source>
        <translation>每行应有 4 格，第 %1 行有 %2 格。</translation>
    </message>
    <message>
        <source>A board has 5 rows of 4 cells, 20 in all, and this has %1.</source>
        <translation>棋盘应有 5 行 4 列共 20 格，这里有 %1 格。</translation>
    </message>
    <message>
        <source>“%1” is not a letter from A to Z, which pieces are named by.</source>
        <translation>“%1”不是 A 到 Z 的字母，棋子须用字母命名。</translation>
    </message>
    <message>
        <source>This text is too long to be a position: over %1 characters.</source>
        <translation>文本太长，不可能是局面：超过了 %1 个字符。</translation>
    </message>
    <message>
        <source>This move list is too long: the limit is %L1 moves.</source>
        <translation>走法序列太长：上限为 %L1 步。</translation>
    </message>
</context>
<context>
    <name>sokoscope::puzzles::PuzzleRun</name>
    <message>
        <source>The pattern databases will be built again next time. %1</source>
        <translation>模式数据库下次将重新构建。%1</translation>
    </message>
</context>
<context>
    <name>sokoscope::puzzles::PuzzleSession</name>
    <message>
        <source>This is a position that the search expanded. Switch to Play to go back to yours.</source>
        <translation>这是搜索扩展过的一个局面。切换到“试玩”可回到你的局面。</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Enter Moves</source>
        <translation>输入走法</translation>
    </message>
    <message>
        <source>Every move is legal, and they solve the puzzle.</source>
        <translation>每一步都合法，并且解开了谜题。</translation>
    </message>
    <message>
        <source>Every move is legal, but they do not solve the puzzle.</source>
        <translation>每一步都合法，但没有解开谜题。</translation>
    </message>
    <message>
        <source>Enter Position</source>
        <translation>输入局面</translation>
    </message>
    <message>
        <source>This position is solved already.</source>
        <translation>此局面已经解开。</translation>
    </message>
    <message>
        <source>Tick at least one algorithm in the Race panel.</source>
        <translation>请在“竞速”面板中至少勾选一种算法。</translation>
    </message>
    <message>
        <source>%1 is at depth %2, after %L3 nodes.</source>
        <translation>%1 已到深度 %2，生成了 %L3 个节点。</translation>
    </message>
    <message>
        <source>%1 found a shortest solution in %L3 nodes. %2</source>
        <translation>%1 用 %L3 个节点找到了最短解。%2</translation>
    </message>
    <message>
        <source>%1 found a solution in %L3 nodes; it may not be the shortest. %2</source>
        <translation>%1 用 %L3 个节点找到一个解，但未必最短。%2</translation>
    </message>
    <message>
        <source>A search is running. Wait for it, or stop it, before asking for a hint.</source>
        <translation>搜索正在进行。请等它结束或将其停止，再请求提示。</translation>
    </message>
    <message>
        <source>Hint: play %1. It begins a shortest solution. %2</source>
        <translation>提示：走 %1。这是一个最短解的第一步。%2</translation>
    </message>
    <message>
        <source>Building the pattern databases, once only: %1%</source>
        <translation>正在构建模式数据库（只需一次）：%1%</translation>
    </message>
</context>
<context>
    <name>sokoscope::puzzles::PuzzleSetup</name>
    <message>
        <source>Start position:</source>
        <translation>初始局面：</translation>
    </message>
    <message>
        <source>Start position</source>
        <translation>初始局面</translation>
    </message>
    <message>
        <source>Type or paste a position in reading order, then press Enter</source>
        <translation>按阅读顺序输入或粘贴局面，然后按 Enter</translation>
    </message>
    <message>
        <source>Where the blank is when the puzzle is solved</source>
        <translation>谜题解开时空格的位置</translation>
    </message>
    <message>
        <source>Goal:</source>
        <translation>目标：</translation>
    </message>
    <message>
        <source>A step is one cell. A move is one piece going any distance, round corners too.</source>
        <translation>按单格计：每移动一格算一步。按连续移动计：一枚棋子连续移动任意距离（可拐弯）算一步。</translation>
    </message>
    <message>
        <source>Count:</source>
        <translation>计步：</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>均匀随机</translation>
    </message>
    <message>
        <source>How many random moves to make from the goal. With 0, any solvable position is as likely as another.</source>
        <translation>从目标局面随机走多少步。为 0 时，每个有解局面出现的概率相同。</translation>
    </message>
    <message>
        <source>The same seed gives the same position on every computer</source>
        <translation>种子相同时，任何计算机上的局面都相同</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>种子：</translation>
    </message>
    <message>
        <source>Scramble</source>
        <translation>打乱</translation>
    </message>
    <message>
        <source>Start from a random solvable position</source>
        <translation>从随机的有解局面开始</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>单格步数</translation>
    </message>
    <message>
        <source>The standard opening</source>
        <translation>经典布局</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>切换到“%1”</translation>
    </message>
    <message>
        <source>Choose Level</source>
        <translation>选择关卡</translation>
    </message>
    <message>
        <source>This board does not have eight each of 1, 2 and 3, so IDA* stands in for the table.</source>
        <translation>此棋盘的 1、2、3 不是各有八个，因此用 IDA* 代替查表。</translation>
    </message>
    <message>
        <source>Solvable.</source>
        <translation>有解。</translation>
    </message>
    <message>
        <source>Depth:</source>
        <translation>打乱步数：</translation>
    </message>
</context>
<context>
    <name>sokoscope::puzzles::PuzzleTab</name>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>The algorithm that Solve uses</source>
        <translation>求解所用的算法</translation>
    </message>
    <message>
        <source>Solve with:</source>
        <translation>求解算法：</translation>
    </message>
    <message>
        <source>Move list</source>
        <translation>走法序列</translation>
    </message>
    <message>
        <source>Moves appear here. Type or paste a list, and press Enter to check it.</source>
        <translation>走法显示在这里。也可输入或粘贴走法，按 Enter 检查。</translation>
    </message>
    <message>
        <source>Space plays all the solutions together. Choose a row of the Race panel to see one alone.</source>
        <translation>空格键同时播放所有解。在“竞速”面板中选择一行可单独查看。</translation>
    </message>
    <message>
        <source>%1 — solved</source>
        <translation>%1 — 已解开</translation>
    </message>
</context>
<context>
    <name>sokoscope::puzzles::PuzzleTool</name>
    <message>
        <source>Click a tile in line with the blank to slide it. The arrow keys, or U, D, L and R, move the blank.</source>
        <translation>点击与空格同行或同列的数字块即可滑动。方向键或 U、D、L、R 移动空格。</translation>
    </message>
    <message>
        <source>Drag a tile onto another to swap them. By keys: move the cursor, and press Enter on each of the two.</source>
        <translation>把一个数字块拖到另一个上即可交换。用键盘时，移动光标并在两块上各按一次 Enter。</translation>
    </message>
    <message>
        <source>Swap Tiles</source>
        <translation>交换数字块</translation>
    </message>
    <message>
        <source>Drag a piece to slide it, or type its letter and use the arrow keys. Bring Cao Cao to the exit.</source>
        <translation>拖动棋子即可滑动，或输入其字母后用方向键。把曹操移到出口。</translation>
    </message>
    <message>
        <source>Drag a piece to move it, or drag over empty cells to draw one; a right click removes it. At the cursor, 1 to 4 add a small, tall, wide or big piece, and Delete removes one.</source>
        <translation>拖动棋子可移动，在空格上拖动可画出棋子，右键移除。在光标处按 1 到 4 添加小、竖、横、大棋子，按 Delete 移除。</translation>
    </message>
    <message>
        <source>Move Piece</source>
        <translation>移动棋子</translation>
    </message>
    <message>
        <source>Add Piece</source>
        <translation>添加棋子</translation>
    </message>
    <message>
        <source>There is no room for that piece here.</source>
        <translation>这里放不下该棋子。</translation>
    </message>
    <message>
        <source>Remove Piece</source>
        <translation>移除棋子</translation>
    </message>
    <message>
        <source>Click an arrow, type its letter or drag a line to pull it round. Make the eight centre cells equal.</source>
        <translation>点击箭头、输入其字母或拖动一条线，即可循环拉动。让中心八格的数字相同。</translation>
    </message>
    <message>
        <source>Click a cell to change its digit, or type digits at the cursor, which goes on in reading order.</source>
        <translation>点击格子可更改数字，也可在光标处输入，光标按阅读顺序前进。</translation>
    </message>
    <message>
        <source>Set Digit</source>
        <translation>设置数字</translation>
    </message>
</context>
<context>
    <name>sokoscope::puzzles::PuzzleTracer</name>
    <message>
        <source>Tables</source>
        <translation>建表</translation>
    </message>
    <message>
        <source>Building the pattern databases, which is done once.</source>
        <translation>构建模式数据库，只需一次。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>One layer of the search, or one pass under a bound.</source>
        <translation>搜索的一层，或某个界限下的一轮。</translation>
    </message>
    <message>
        <source>Dive</source>
        <translation>深搜</translation>
    </message>
    <message>
        <source>The whole depth-first search, which has no layers.</source>
        <translation>整个深度优先搜索，不分层。</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>已扩展</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>已生成</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>The search had seen this position before.</source>
        <translation>搜索此前见过这个局面。</translation>
    </message>
    <message>
        <source>Over the bound</source>
        <translation>超过界限</translation>
    </message>
    <message>
        <source>Its moves made plus moves estimated passed the bound.</source>
        <translation>已走步数加估计步数超过了界限。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
</context>
<context>
    <name>sokoscope::puzzles::PuzzleWords</name>
    <message>
        <source>15-puzzle</source>
        <translation>十五数码</translation>
    </message>
    <message>
        <source>Klotski</source>
        <translation>华容道</translation>
    </message>
    <message>
        <source>Rotation game</source>
        <translation>旋转游戏</translation>
    </message>
    <message>
        <source>BFS</source>
        <translation>BFS</translation>
    </message>
    <message>
        <source>DFS</source>
        <translation>DFS</translation>
    </message>
    <message>
        <source>IDDFS</source>
        <translation>IDDFS</translation>
    </message>
    <message>
        <source>Bidirectional</source>
        <translation>双向搜索</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>IDA*</source>
        <translation>IDA*</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>查表</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>Blank last</source>
        <translation>空格在最后</translation>
    </message>
    <message>
        <source>Blank first</source>
        <translation>空格在最前</translation>
    </message>
    <message>
        <source>Single steps</source>
        <translation>按单格计</translation>
    </message>
    <message>
        <source>Whole moves</source>
        <translation>按连续移动计</translation>
    </message>
    <message>
        <source>Breadth-first search tries every position at one depth before the next. It finds a shortest solution, and must remember every position.</source>
        <translation>广度优先搜索先试完一层的所有局面，再进入下一层。它能找到最短解，但必须记住每个局面。</translation>
    </message>
    <message>
        <source>Depth-first search follows one line as far as it may, then backs up. Its solution is seldom a shortest one.</source>
        <translation>深度优先搜索沿一条线走到底再回溯。它找到的很少是最短解。</translation>
    </message>
    <message>
        <source>Iterative deepening repeats a depth-first search, one move deeper each time. It finds a shortest solution with almost no memory.</source>
        <translation>迭代加深反复进行深度优先搜索，每次加深一步。它几乎不占内存就能找到最短解。</translation>
    </message>
    <message>
        <source>Bidirectional search goes breadth-first from the start and from the goal until the two meet. It finds a shortest solution.</source>
        <translation>双向搜索从起点和目标同时做广度优先搜索，直到两边相遇。它能找到最短解。</translation>
    </message>
    <message>
        <source>A* always expands the position with the fewest moves made plus moves estimated. It finds a shortest solution.</source>
        <translation>A* 总是扩展“已走步数 + 估计步数”最小的局面。它能找到最短解。</translation>
    </message>
    <message>
        <source>IDA* is iterative deepening that drops a line once its moves made plus moves estimated pass the bound. It finds a shortest solution.</source>
        <translation>IDA* 是带剪枝的迭代加深：“已走步数 + 估计步数”超过界限就放弃该分支。它能找到最短解。</translation>
    </message>
    <message>
        <source>The distance table knows how far every placement of one digit is from the centre, so it walks straight to the goal.</source>
        <translation>距离表记录了一种数字的每种摆法离中心有多远，因此可以直奔目标。</translation>
    </message>
    <message>
        <source>There is no tile %1: tiles go from 1 to 15, and 0 is the blank.</source>
        <translation>没有数字块 %1：数字块为 1 到 15，0 表示空格。</translation>
    </message>
    <message>
        <source>%1 is there more than once, and %2 is missing.</source>
        <translation>%1 出现了不止一次，而且缺少 %2。</translation>
    </message>
    <message>
        <source>%1 is not a digit from 1 to 9.</source>
        <translation>%1 不是 1 到 9 的数字。</translation>
    </message>
    <message>
        <source>“%1” is neither a piece&apos;s letter nor a dot for an empty cell.</source>
        <translation>“%1”既不是棋子的字母，也不是表示空格的点。</translation>
    </message>
    <message>
        <source>The cells of piece %1 do not make a 1×1, 1×2, 2×1 or 2×2 block.</source>
        <translation>棋子 %1 所占的格子不构成 1×1、1×2、2×1 或 2×2 的方块。</translation>
    </message>
    <message>
        <source>There is no 2×2 piece to bring to the exit.</source>
        <translation>没有可移到出口的 2×2 棋子。</translation>
    </message>
    <message>
        <source>Pieces %1 and %2 are both 2×2, and only one may be.</source>
        <translation>棋子 %1 和 %2 都是 2×2，但只能有一枚。</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>已解出。</translation>
    </message>
    <message>
        <source>Unsolvable by parity: the pairs of tiles out of order (%1) and the rows between the blank and its goal (%2) add up to an odd number. Every move keeps that sum odd, and at the goal it is 0. Swapping any two tiles makes it solvable.</source>
        <translation>由奇偶性可知无解：逆序对数（%1）与空格到目标位置的行数（%2）之和为奇数。每次移动后该和仍为奇数，而目标局面中它为 0。交换任意两个数字块即可有解。</translation>
    </message>
    <message>
        <source>Unsolvable: no digit is there eight times, so none can fill the centre.</source>
        <translation>无解：没有哪个数字出现八次，无法填满中心。</translation>
    </message>
    <message>
        <source>Unsolvable: every position that can be reached was tried.</source>
        <translation>无解：已试遍所有可达局面。</translation>
    </message>
    <message>
        <source>Gave up: the search needs more than its %1 MiB of memory.</source>
        <translation>已放弃：搜索所需内存超过 %1 MiB。</translation>
    </message>
    <message>
        <source>Gave up after %L1 nodes.</source>
        <translation>生成 %L1 个节点后放弃。</translation>
    </message>
    <message>
        <source>Gave up: there is no solution within the depth limit of %1.</source>
        <translation>已放弃：深度上限 %1 之内没有解。</translation>
    </message>
    <message>
        <source>Gave up: the search was stopped.</source>
        <translation>已放弃：搜索被停止。</translation>
    </message>
    <message>
        <source>Move %1, “%2”, is legal.</source>
        <translation>第 %1 步“%2”合法。</translation>
    </message>
    <message>
        <source>Move %1, “%2”, names a piece that is not on the board.</source>
        <translation>第 %1 步“%2”所指的棋子不在棋盘上。</translation>
    </message>
    <message>
        <source>Move %1, “%2”, runs into another piece.</source>
        <translation>第 %1 步“%2”撞上了另一枚棋子。</translation>
    </message>
    <message>
        <source>Move %1, “%2”, takes the blank off the board.</source>
        <translation>第 %1 步“%2”把空格移出了棋盘。</translation>
    </message>
    <message>
        <source>Move %1, “%2”, takes the piece off the board.</source>
        <translation>第 %1 步“%2”把棋子移出了棋盘。</translation>
    </message>
    <message>
        <source>Move %1, “%2”, is not U, D, L or R.</source>
        <translation>第 %1 步“%2”不是 U、D、L 或 R。</translation>
    </message>
    <message>
        <source>Move %1, “%2”, is not a piece&apos;s letter followed by steps from U, D, L and R.</source>
        <translation>第 %1 步“%2”不是棋子字母后接 U、D、L、R 的形式。</translation>
    </message>
    <message>
        <source>Move %1, “%2”, is not a letter from A to H.</source>
        <translation>第 %1 步“%2”不是 A 到 H 的字母。</translation>
    </message>
    <message>
        <source>Steps: %1</source>
        <translation>单格步数：%1</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>步数：%1</translation>
    </message>
</context>
<context>
    <name>sokoscope::puzzles::Race</name>
    <message>
        <source>All solutions</source>
        <translation>全部解</translation>
    </message>
</context>
<context>
    <name>sokoscope::puzzles::RacePanel</name>
    <message>
        <source>Algorithms</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Memory cap: </source>
        <translation>内存上限：</translation>
    </message>
    <message>
        <source> MiB</source>
        <translation> MiB</translation>
    </message>
    <message>
        <source>Memory cap</source>
        <translation>内存上限</translation>
    </message>
    <message>
        <source>A search that needs more memory than this gives up</source>
        <translation>所需内存超过此值的搜索会放弃</translation>
    </message>
    <message>
        <source>DFS depth: </source>
        <translation>DFS 深度：</translation>
    </message>
    <message>
        <source>DFS depth: any</source>
        <translation>DFS 深度：不限</translation>
    </message>
    <message>
        <source>Depth limit of DFS</source>
        <translation>DFS 的深度上限</translation>
    </message>
    <message>
        <source>How deep depth-first search may go before it backs up</source>
        <translation>深度优先搜索回溯之前最多走多深</translation>
    </message>
</context>
<context>
    <name>sokoscope::puzzles::RaceStage</name>
    <message>
        <source>The algorithms side by side</source>
        <translation>并排显示的各算法</translation>
    </message>
    <message>
        <source>%1 · %2 nodes</source>
        <translation>%1 · %2 个节点</translation>
    </message>
</context>
<context>
    <name>sokoscope::puzzles::RacerText</name>
    <message>
        <source>%1 k</source>
        <comment>thousands</comment>
        <translation>%1 k</translation>
    </message>
    <message>
        <source>%1 M</source>
        <comment>millions</comment>
        <translation>%1 M</translation>
    </message>
    <message>
        <source>%1 G</source>
        <comment>billions</comment>
        <translation>%1 G</translation>
    </message>
    <message>
        <source>Tables %1%</source>
        <translation>建表 %1%</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>Found by IDA*, since the table needs eight each of 1, 2 and 3.</source>
        <translation>由 IDA* 求得，因为查表要求 1、2、3 各有八个。</translation>
    </message>
    <message>
        <source>%L1 generated, %L2 expanded, %L3 stored</source>
        <translation>生成 %L1，扩展 %L2，存储 %L3</translation>
    </message>
    <message>
        <source>%1 for the search at its peak, %2 of tables</source>
        <translation>搜索峰值 %1，表占 %2</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>By the clock, without building tables. Racers share the processor, so solve with one alone to time it fairly.</source>
        <translation>实际耗时，不含建表。竞速时各算法共用处理器，要公平计时请单独求解。</translation>
    </message>
</context>
<context>
    <name>sokoscope::puzzles::SearchLab</name>
    <message>
        <source>New &amp;15-Puzzle</source>
        <translation>新建十五数码(&amp;1)</translation>
    </message>
    <message>
        <source>Slide fifteen numbered tiles into order</source>
        <translation>滑动十五个数字块，使其按顺序排列</translation>
    </message>
    <message>
        <source>New &amp;Klotski</source>
        <translation>新建华容道(&amp;K)</translation>
    </message>
    <message>
        <source>Slide the blocks until Cao Cao reaches the exit</source>
        <translation>滑动棋子，让曹操到达出口</translation>
    </message>
    <message>
        <source>New R&amp;otation Game</source>
        <translation>新建旋转游戏(&amp;O)</translation>
    </message>
    <message>
        <source>Pull the lines round until the eight centre cells are equal</source>
        <translation>循环拉动各条线，使中心八格的数字相同</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Change the start position</source>
        <translation>更改初始局面</translation>
    </message>
    <message>
        <source>Rep&amp;lay</source>
        <translation>回放(&amp;L)</translation>
    </message>
    <message>
        <source>Watch the moves. The arrow keys step through them</source>
        <translation>观看走法。方向键单步</translation>
    </message>
    <message>
        <source>Pl&amp;ay</source>
        <translation>试玩(&amp;A)</translation>
    </message>
    <message>
        <source>Make moves from here, by mouse or keys</source>
        <translation>用鼠标或键盘从这里开始走</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Show the first move of a shortest solution</source>
        <translation>显示最短解的第一步</translation>
    </message>
    <message>
        <source>Res&amp;tart</source>
        <translation>重新开始(&amp;T)</translation>
    </message>
    <message>
        <source>Take back every move</source>
        <translation>撤回所有走法</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>&amp;Scramble</source>
        <translation>打乱(&amp;S)</translation>
    </message>
    <message>
        <source>Start from a random solvable position</source>
        <translation>从随机的有解局面开始</translation>
    </message>
    <message>
        <source>&amp;Race</source>
        <translation>竞速(&amp;R)</translation>
    </message>
    <message>
        <source>Run all the ticked algorithms on this position at once</source>
        <translation>在此局面上同时运行所有勾选的算法</translation>
    </message>
    <message>
        <source>Side &amp;by Side</source>
        <translation>并排显示(&amp;B)</translation>
    </message>
    <message>
        <source>Give each algorithm a board of its own</source>
        <translation>为每种算法各显示一个棋盘</translation>
    </message>
    <message>
        <source>&amp;Copy Position</source>
        <translation>复制局面(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the position on the board as text</source>
        <translation>把棋盘上的局面复制为文本</translation>
    </message>
    <message>
        <source>&amp;Paste Position</source>
        <translation>粘贴局面(&amp;P)</translation>
    </message>
    <message>
        <source>Start from the position on the clipboard</source>
        <translation>从剪贴板中的局面开始</translation>
    </message>
    <message>
        <source>Paste &amp;Moves</source>
        <translation>粘贴走法(&amp;M)</translation>
    </message>
    <message>
        <source>Play the moves on the clipboard from the start, and show where they fail</source>
        <translation>从头执行剪贴板中的走法，并指出哪里出错</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>竞速</translation>
    </message>
    <message>
        <source>Solve or race, and see here how many nodes each algorithm generates at each depth.</source>
        <translation>求解或竞速后，这里显示每种算法在各深度生成的节点数。</translation>
    </message>
    <message>
        <source>Depths</source>
        <translation>深度分布</translation>
    </message>
</context>
<context>
    <name>sokoscope::puzzles::UvaReader</name>
    <message>
        <source>Line %1: “%2”, number %3 of the 24 in its case, is not a digit from 1 to 9.</source>
        <translation>第 %1 行：“%2”（该组 24 个数中的第 %3 个）不是 1 到 9 的数字。</translation>
    </message>
    <message>
        <source>Line %1: the last case has only %2 of its 24 numbers.</source>
        <translation>第 %1 行：最后一组数据应有 24 个数，实际只有 %2 个。</translation>
    </message>
</context>
</TS>
