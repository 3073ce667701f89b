import type * as en from '../en/compare.js';
import type { Translation } from '../translation.js';

export const compare: Translation<typeof en.compare> = {
  command: '在同一個盤面上比較教科書的搜尋演算法，並逐步檢視過程',
  option: {
    order: '嘗試移動空格的順序，例如 LRUD（預設 UDLR）',
    goalTest: '何時進行目標測試（預設：展開時）',
    duplicates: '如何捨棄重複的狀態（預設：使用封閉串列）',
    depthLimit: '深度優先搜尋的深度上限（預設 20）',
  },
  choice: {
    expansion: '展開時',
    generation: '產生時',
    closed: '使用封閉串列',
    parent: '只略過父節點',
  },
  heading: '## 搜尋演算法比較',
  shortest_zero: '## 搜尋演算法比較\n這個盤面已經是目標狀態。',
  shortest_other: '## 搜尋演算法比較\n最短解是 {{count}} 步。',
  chart:
    '上表的長條圖：{{count}} 種搜尋各自的解長度、展開與產生的狀態數、開放串列峰值及時間。長條採對數刻度，虛線長條表示沒有找到解。',
  chartScale: '-# 長條採對數刻度，虛線長條表示沒有找到解。',
  chooseTrace: '逐步檢視一種搜尋',
  chooseTree: '畫出搜尋樹',
  rules: {
    button: '變更規則',
    title: '搜尋規則',
    order: '移動空格的順序',
    goalTest: '目標測試',
    duplicates: '重複的狀態',
    depthLimit: '深度優先搜尋的深度上限',
  },
  step: {
    number: '**第 {{number, number}} 步，共 {{total, number}} 步**',
    backward: '從目標出發',
    forward: '從初始狀態出發',
    depthBound: '深度上限 {{bound}}',
    fBound: '門檻 f ≤ {{bound}}',
    expand: '展開這個狀態（{{values}}）：',
    limit: '這個狀態（{{values}}）已達深度上限，不再展開：',
    goal: '這個狀態（{{values}}）就是目標：',
    meeting: '另一端也已到達這個狀態（{{values}}）：',
    children: '**子節點**（依空格的移動）',
    fate: {
      new: '{{moves, list}}：加入開放串列',
      shorter: '{{moves, list}}：通往已知狀態的更短路徑，加入開放串列',
      goal: '{{moves, list}}：**到達目標**',
      meeting: '{{moves, list}}：**與另一端相遇**',
      cutoff: '{{moves, list}}：f 超過門檻，剪枝',
      parent: '{{moves, list}}：是父節點，捨棄',
      duplicate: '{{moves, list}}：重複的狀態，捨棄',
    },
    open: '**開放串列**（{{size, number}}），依取出順序',
    closed: '**封閉串列**（{{size, number}}），最新的在前',
    taken: '**已取出**（{{size, number}}），最新的在前；不用來檢查重複',
    counts:
      '-# 目前為止：展開 {{expanded, number}} 個，產生 {{generated, number}} 個，捨棄 {{dropped, number}} 個。',
    jump: '跳至步驟',
    tree: '搜尋樹',
    download: '下載過程',
    compare: '全部比較',
    switch: '切換搜尋演算法',
  },
  treeAlt: '{{method}}：從 {{start}} 到 {{goal}} 的搜尋樹。',
  file: {
    whole_other: '檔案包含搜尋過程的全部 {{count, number}} 步，是以定位字元分隔的文字。',
    cut: '檔案包含搜尋過程 {{total, number}} 步中的前 {{written, number}} 步，是以定位字元分隔的文字：下載上限是 {{megabytes}} MB。',
  },
  origin: {
    button: '怎麼找到的？',
    heading: '## 這個解是怎麼找到的',
    by: {
      bidirectional:
        '用的是**雙向廣度優先搜尋**：從初始狀態和目標兩端逐層展開，直到相遇。目標那一端的各層會留給之後的請求使用。',
      patterns:
        '用的是 **IDA\\* 搭配樣式資料庫**：在逐漸提高的門檻下做深度優先搜尋，啟發函數來自各組方塊歸位所需步數的表。',
      deepening:
        '用的是 **IDA\\* 演算法**：在逐漸提高的門檻下做深度優先搜尋，剪掉依估計值必定太長的路徑。',
      reduction: '用的是**降階法**，和人的解法一樣：每次排好一列或一欄，直到只剩一小角。',
      beam: '用的是**集束搜尋**：依廣度優先進行，但每層只保留最有希望的狀態。',
      shortening:
        '由先前的解**縮短**而來：其中一些片段用集束搜尋重新求解，每層只保留最有希望的狀態。',
      earlier: '來自先前對這個盤面的一次搜尋，使用的方法沒有記錄下來。',
    },
    proven: '不存在更短的解：已證明下界和它一樣長。',
    unproven: '尚未證明它最短。',
    standIn:
      '下面的步驟**不是**那次搜尋，而是與它最接近的教科書演算法：運算量不同，可能得到另一個解，也可能找不到解。',
  },
};
