import type * as en from '../en/compare.js';
import type { Translation } from '../translation.js';

export const compare: Translation<typeof en.compare> = {
  command: '在同一棋盘上比较教科书中的搜索算法，并逐步查看过程',
  option: {
    order: '尝试空格移动的顺序，如 LRUD（默认 UDLR）',
    goalTest: '何时进行目标测试（默认：扩展时）',
    duplicates: '如何去除重复状态（默认：使用 CLOSED 表）',
    depthLimit: '深度优先搜索的深度上限（默认 20）',
  },
  choice: {
    expansion: '扩展时',
    generation: '生成时',
    closed: '使用 CLOSED 表',
    parent: '只跳过父节点',
  },
  heading: '## 搜索算法比较',
  shortest_zero: '## 搜索算法比较\n这个棋盘已经是目标状态。',
  shortest_other: '## 搜索算法比较\n最短解为 {{count}} 步。',
  chart:
    '上表的条形图：{{count}} 种搜索各自的解长、扩展和生成的状态数、OPEN 表峰值及用时。条形采用对数刻度，虚线条表示未找到解。',
  chartScale: '-# 条形采用对数刻度，虚线条表示未找到解。',
  chooseTrace: '逐步查看一种搜索',
  chooseTree: '画出搜索树',
  rules: {
    button: '修改规则',
    title: '搜索规则',
    order: '空格移动的顺序',
    goalTest: '目标测试',
    duplicates: '重复状态',
    depthLimit: '深度优先搜索的深度上限',
  },
  step: {
    number: '**第 {{number, number}} 步，共 {{total, number}} 步**',
    backward: '从目标出发',
    forward: '从初始状态出发',
    depthBound: '深度上限 {{bound}}',
    fBound: '阈值 f ≤ {{bound}}',
    expand: '扩展此状态（{{values}}）：',
    limit: '此状态（{{values}}）已达深度上限，不再扩展：',
    goal: '此状态（{{values}}）就是目标：',
    meeting: '另一侧也已到达此状态（{{values}}）：',
    children: '**子节点**（按空格的移动）',
    fate: {
      new: '{{moves, list}}：加入 OPEN 表',
      shorter: '{{moves, list}}：到已知状态的更短路径，加入 OPEN 表',
      goal: '{{moves, list}}：**到达目标**',
      meeting: '{{moves, list}}：**与另一侧相遇**',
      cutoff: '{{moves, list}}：f 超过阈值，剪枝',
      parent: '{{moves, list}}：是父节点，丢弃',
      duplicate: '{{moves, list}}：重复状态，丢弃',
    },
    open: '**OPEN 表**（{{size, number}}），按取出顺序',
    closed: '**CLOSED 表**（{{size, number}}），最新的在前',
    taken: '**已取出**（{{size, number}}），最新的在前；不用于判重',
    counts:
      '-# 至此：扩展 {{expanded, number}} 个，生成 {{generated, number}} 个，丢弃 {{dropped, number}} 个。',
    jump: '跳转',
    tree: '搜索树',
    download: '下载过程',
    compare: '全部比较',
    switch: '切换搜索算法',
  },
  treeAlt: '{{method}}：从 {{start}} 到 {{goal}} 的搜索树。',
  file: {
    whole_other: '文件包含搜索过程的全部 {{count, number}} 步，为制表符分隔的文本。',
    cut: '文件包含搜索过程 {{total, number}} 步中的前 {{written, number}} 步，为制表符分隔的文本：下载上限为 {{megabytes}} MB。',
  },
  origin: {
    button: '怎么找到的？',
    heading: '## 这个解是怎么找到的',
    by: {
      bidirectional:
        '用的是**双向广度优先搜索**：从初始状态和目标两端逐层扩展，直到相遇。目标一侧的各层会留给以后的请求使用。',
      patterns:
        '用的是 **IDA\\* 加模式数据库**：在逐渐提高的阈值下做深度优先搜索，启发函数来自各组方块归位所需步数的表。',
      deepening:
        '用的是 **IDA\\* 算法**：在逐渐提高的阈值下做深度优先搜索，剪掉按估价必定过长的路径。',
      reduction: '用的是**降阶法**，和人的解法一样：每次排好一行或一列，直到只剩一小角。',
      beam: '用的是**束搜索**：按广度优先进行，但每层只保留最有希望的状态。',
      shortening:
        '由先前的解**缩短**而来：其中一些片段用束搜索重新求解，每层只保留最有希望的状态。',
      earlier: '来自先前对这个棋盘的一次搜索，所用方法没有记录。',
    },
    proven: '不存在更短的解：已证明下界与它等长。',
    unproven: '尚未证明它最短。',
    standIn:
      '下面的步骤**不是**那次搜索，而是与它最接近的教科书算法：工作量不同，可能得到另一个解，也可能找不到解。',
  },
};
