import { theme } from "./theme.ts";

const CENTRE = theme(
  "centre",
  ["Hold the centre", "중앙 차지하기"],
  ["Pieces in the middle have the most to do.", "가운데 있는 말이 가장 많은 일을 합니다."],
  {
    text: [
      "The four ringed squares are the centre. A man there keeps both of its ways forward, and can turn to either wing.",
      "표시된 네 칸이 중앙입니다. 중앙의 말은 앞길 둘이 모두 열려 있고, 어느 쪽 날개로든 갈 수 있습니다.",
    ],
    task: [
      "You are Black. Open by moving a man into the centre.",
      "흑을 잡았습니다. 첫 수로 중앙에 나가세요.",
    ],
    done: [
      "All four such openings are sound, and 11-15 is the most played.",
      "중앙으로 나가는 네 수 모두 좋은 출발이고, 그중 11-15를 가장 많이 둡니다.",
    ],
    rings: ["14", "15", "18", "19"],
    lines: ["11-15", "10-15", "10-14", "9-14"],
  },
  {
    text: [
      "Black has taken a man, and you can take back in two ways. When the count is the same, look at where you land.",
      "흑이 말 하나를 잡았고, 되잡는 길이 둘 있습니다. 잡는 개수가 같다면 어디에 내리는지를 보세요.",
    ],
    task: ["Capture towards the centre.", "중앙 쪽으로 잡으세요."],
    done: [
      "The exchange cost nothing, and left your man in the middle.",
      "손해 없이 맞바꾸고 내 말이 중앙에 섰습니다.",
    ],
    fen: "W:W21,23-32:B1-10,12,22",
    lines: ["25x18"],
  },
  {
    text: [
      "A king in the centre looks four ways, so it can attack two pieces at once.",
      "중앙의 킹은 네 방향을 보기 때문에 둘을 한꺼번에 노릴 수 있습니다.",
    ],
    task: [
      "Attack both men, and capture the one that stays.",
      "두 말을 한꺼번에 노린 뒤, 남는 말을 잡으세요.",
    ],
    done: [
      "Black could save only one, and the ending is won.",
      "흑은 하나밖에 살리지 못합니다. 이제 이기는 끝내기입니다.",
    ],
    fen: "W:WK18,29:B10,19",
    lines: ["18-15 19-23 15x6"],
    claim: "wins",
  },
);

const EDGE = theme(
  "edge",
  ["Keep off the edge", "가장자리 조심하기"],
  ["The side looks safe, but costs half your moves.", "안전해 보여도 길이 반으로 줍니다."],
  {
    text: [
      "A man on the edge cannot be jumped, which makes it tempting. But it has only one way forward, and a single enemy can watch that.",
      "가장자리의 말은 잡히지 않아서 솔깃합니다. 하지만 앞길이 하나뿐이라 상대 말 하나에 묶여 버립니다.",
    ],
    task: [
      "Move the ringed man so that it stays free.",
      "표시된 말을 묶이지 않는 쪽으로 옮기세요.",
    ],
    done: [
      "From here it has two ways on, so you keep moves in hand.",
      "여기서는 앞길이 둘이라 움직일 여유가 있습니다.",
    ],
    fen: "W:W17,23:B1,15",
    rings: ["17"],
    lines: ["17-14"],
    pitfalls: [
      {
        line: "17-13 1-5 23-18 15x22 13-9 5x14",
        text: [
          "One man held yours on the edge, and you ran out of safe moves.",
          "가장자리의 말이 흑 하나에 묶여, 안전한 수가 바닥났습니다.",
        ],
      },
    ],
    claim: "best",
  },
  {
    text: [
      "Here the choice between the side and the middle decides the game.",
      "이번에는 가장자리냐 안쪽이냐가 승부를 가릅니다.",
    ],
    task: ["Head inward, even though it means an exchange.", "맞바꾸게 되더라도 안쪽으로 가세요."],
    done: [
      "After the exchange your man watched both of Black's squares.",
      "맞바꾼 뒤 내 말이 흑의 두 앞길을 모두 지켰습니다.",
    ],
    fen: "W:W16,20:B3,7",
    lines: ["16-11 7x16 20x11 3-7 11x2"],
    pitfalls: [
      {
        line: "16-12 7-11 12-8 3x12 20-16 11x20",
        text: [
          "Both men stood on the edge, with one way each, and both ways were watched.",
          "두 말 모두 가장자리에서 길이 하나뿐인데, 그 길을 흑이 모두 지켰습니다.",
        ],
      },
    ],
    claim: "wins",
  },
  {
    text: [
      "A king on the edge has two moves where it had four. One king against one is usually a draw, unless you are driven to the side.",
      "킹도 가장자리에서는 네 길이 둘로 줍니다. 킹 하나끼리는 보통 비기지만, 가장자리로 몰리면 집니다.",
    ],
    task: [
      "Keep the draw: move away from the left side.",
      "왼쪽 가장자리에서 멀어져 무승부를 지키세요.",
    ],
    done: [
      "With room behind it, your king cannot be shut in.",
      "물러날 자리가 있으면 킹은 갇히지 않습니다.",
    ],
    fen: "W:WK22:BK5",
    lines: ["22-18", "22-26"],
    pitfalls: [
      {
        line: "22-17 5-9 17-21 9-13 21-25 13-17 25-21 17-22 21-17 22x13",
        text: [
          "Black's king pressed yours against the side, until no square was safe.",
          "흑 킹에게 가장자리로 밀려 안전한 칸이 없어졌습니다.",
        ],
      },
    ],
    claim: "best",
  },
);

const TOO_FAR = [
  "The man was attacked, and no friend could get behind it in time.",
  "공격받은 말의 뒤를 제때 받쳐 줄 말이 없었습니다.",
] as const;

const SUPPORT = theme(
  "support",
  ["Advance with support", "받치면서 나아가기"],
  ["A man is safe when the square behind it is filled.", "뒤 칸이 차 있으면 잡히지 않습니다."],
  {
    text: [
      "A jump needs an empty square to land on. Black threatens to jump your ringed man.",
      "뛰어넘으려면 내릴 빈칸이 있어야 합니다. 지금 흑이 표시된 말을 노리고 있습니다.",
    ],
    task: ["Save it without moving it.", "그 말을 움직이지 않고 지키세요."],
    done: [
      "The landing square is filled, so there is no jump.",
      "내릴 칸을 메웠으니 뛰어넘지 못합니다.",
    ],
    fen: "W:W19,22,27,31:B7,11,12,16",
    rings: ["19"],
    lines: ["27-23"],
    pitfalls: [
      {
        line: "22-18 16x32",
        text: [
          "The square behind stayed empty, and Black jumped twice.",
          "뒤 칸이 비어 있어 흑이 두 번 뛰었습니다.",
        ],
      },
    ],
    claim: "best",
  },
  {
    text: [
      "Before a man goes forward, ask who could fill the square behind it if it were attacked. A man cannot come back.",
      "말을 내보내기 전에, 공격받으면 누가 뒤를 받쳐 줄지 먼저 생각하세요. 말은 돌아오지 못합니다.",
    ],
    task: [
      "Your front man is alone. Make a move that does not lose it.",
      "앞선 말이 혼자입니다. 그 말을 잃지 않는 수를 두세요.",
    ],
    done: [
      "Bring the others up first. Either step by the front man would have lost it.",
      "뒤의 말부터 올리세요. 앞선 말이 더 나갔다면 어느 쪽이든 잡혔습니다.",
    ],
    fen: "W:W19,29,30:B6,7,8",
    lines: ["30-26", "30-25", "29-25"],
    pitfalls: [
      { line: "19-15 7-10 30-26 10x19", text: TOO_FAR },
      { line: "19-16 8-12 30-26 12x19", text: TOO_FAR },
    ],
    claim: "best",
  },
  {
    text: [
      "Now it is Black who has run too far ahead. No friend can reach the ringed man in one move.",
      "이번에는 흑이 너무 앞서 나왔습니다. 표시된 말을 한 수에 받쳐 줄 말이 없습니다.",
    ],
    task: ["Attack it, and win it.", "그 말을 공격해서 잡으세요."],
    done: [
      "It could neither stay nor run. You are a man ahead.",
      "머물 수도 달아날 수도 없었습니다. 말 하나를 앞섰습니다.",
    ],
    fen: "W:W25,26,30,31:B1,4,8,17",
    rings: ["17"],
    lines: ["25-21 17-22 26x17"],
    claim: "best",
  },
);

const BACK_RANK = theme(
  "back-rank",
  ["The back rank", "뒷줄 지키기"],
  ["Keep your own guards at home, and get past theirs.", "내 뒷줄은 지키고 상대 뒷줄은 뚫습니다."],
  {
    text: [
      "Your back rank is where Black is crowned. The two ringed guards keep a lone man from getting in, so move them last.",
      "내 뒷줄은 흑이 킹이 되는 자리입니다. 표시된 두 말이 있으면 혼자 오는 말은 들어오지 못하니, 이 둘은 맨 나중에 움직이세요.",
    ],
    task: [
      "Leave the guards at home, and stop the third black man too.",
      "뒷줄은 그대로 두고, 남은 흑 말까지 막으세요.",
    ],
    done: [
      "The guards held two men without making a move.",
      "뒷줄의 두 말은 가만히 서서 흑 둘을 묶었습니다.",
    ],
    fen: "W:W18,30,32:B5,21,28",
    rings: ["30", "32"],
    lines: ["18-14 21-25 30x21 5-9 14x5"],
    pitfalls: [
      {
        line: "32-27 28-32",
        text: [
          "The guard left, and Black was crowned at once.",
          "뒷줄을 비우자마자 흑이 킹이 되었습니다.",
        ],
      },
      {
        line: "30-26 21-25 18-14 25-30",
        text: ["The guard left, and Black walked in.", "뒷줄을 비우자 흑이 걸어 들어왔습니다."],
      },
    ],
    claim: "wins",
  },
  {
    text: [
      "A guard stops a man that comes alone. It cannot jump one that has a friend behind it.",
      "뒷줄의 말은 혼자 오는 말만 막습니다. 뒤가 받쳐진 말은 뛰어넘지 못합니다.",
    ],
    task: [
      "Get past the guard and make a king, losing nothing.",
      "말을 잃지 않고 뒷줄을 지나 킹을 만드세요.",
    ],
    done: [
      "The man on the edge filled the guard's landing square.",
      "가장자리의 말이 흑이 내릴 칸을 메워 주었습니다.",
    ],
    fen: "W:W11,12:B3,5",
    lines: ["11-8 5-9 8-4"],
    pitfalls: [
      {
        line: "11-7 3x10",
        text: ["Nothing stood behind that man.", "그 말은 뒤가 비어 있었습니다."],
      },
      {
        line: "12-8 3x12",
        text: [
          "That man left its own square empty for the guard to land on.",
          "떠난 자리가 그대로 흑이 내릴 칸이 되었습니다.",
        ],
      },
    ],
  },
  {
    text: [
      "A guard must capture like any other man, so an exchange can pull it off the back rank.",
      "뒷줄의 말도 잡을 수 있으면 잡아야 합니다. 그래서 맞바꾸기로 끌어낼 수 있습니다.",
    ],
    task: ["Exchange Black's last guard.", "흑의 마지막 뒷줄 말을 맞바꿔 없애세요."],
    done: [
      "Black's back rank is empty and yours is not. With best play, that wins.",
      "흑의 뒷줄은 비었고 내 뒷줄은 남았습니다. 바르게 두면 이기는 형세입니다.",
    ],
    fen: "W:W9,13,32:B2,7,10",
    lines: ["9-6 2x9 13x6"],
    claim: "wins",
  },
);

const CROWNING = theme(
  "crowning",
  ["The race to a king", "킹 만들기 경주"],
  ["Count the steps, and pick the open road.", "걸음 수를 세고 열린 길을 고릅니다."],
  {
    text: [
      "When men have passed each other, count the rows that each has left. Black's runner needs two moves, and it is your turn.",
      "말들이 서로 지나쳤다면 각자 몇 줄 남았는지 세어 보세요. 흑은 두 수가 필요하고, 지금은 내 차례입니다.",
    ],
    task: ["Be the first to make a king.", "먼저 킹을 만드세요."],
    done: [
      "Two moves against two, and you moved first. One move with the other man would have lost the race.",
      "두 수 대 두 수에서 내가 먼저였습니다. 다른 말에 한 수라도 썼다면 늦었습니다.",
    ],
    fen: "W:W9,20:B23,12",
    lines: ["9-5 23-26 5-1", "9-6 23-26 6-1", "9-6 23-26 6-2"],
  },
  {
    text: [
      "A runner needs a free road too. Trace both ways to the far row, and see which squares the defender can jump.",
      "달리는 말에는 열린 길도 필요합니다. 끝 줄까지 두 길을 따라가 보며 상대가 잡을 수 있는 칸을 확인하세요.",
    ],
    task: ["Make a king in two moves.", "두 수 만에 킹을 만드세요."],
    done: [
      "You ran away from the defender, while your own guard stayed at home.",
      "수비하는 말에게서 먼 쪽으로 달렸고, 내 뒷줄은 그대로 지켰습니다.",
    ],
    fen: "W:W10,29:B3,21",
    lines: ["10-6 3-8 6-1", "10-6 3-8 6-2"],
    pitfalls: [
      {
        line: "10-7 3x10",
        text: ["That road led past the defender.", "그 길은 흑이 지키고 있었습니다."],
      },
    ],
  },
  {
    text: [
      "A capture can crown too, and it covers two rows at once. Your ringed man is attacked, but you need not save it.",
      "잡으면서 킹이 될 수도 있고, 그러면 한 번에 두 줄을 갑니다. 표시된 말이 걸려 있지만 꼭 살릴 필요는 없습니다.",
    ],
    task: ["Let it go, and crown with a capture.", "그 말은 내주고, 잡으면서 킹이 되세요."],
    done: [
      "The numbers are level, but you have the only king. With best play, that wins.",
      "말 수는 같지만 킹은 나에게만 있습니다. 바르게 두면 이기는 형세입니다.",
    ],
    fen: "W:W9,16,31:B5,8,10",
    rings: ["9"],
    lines: ["16-12 5x14 12x3"],
    claim: "wins",
  },
);

export const STRATEGY = [CENTRE, EDGE, SUPPORT, BACK_RANK, CROWNING];
