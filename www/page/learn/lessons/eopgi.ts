import type { Lesson } from "../lesson.ts";
import { field } from "./field.ts";

const variants = ["eopgi-1", "eopgi-2"] as const;

const STACK: Lesson = {
  id: "eopgi-stack",
  variants,
  title: ["Stacking", "업기"],
  summary: ["Put two of your pieces on one point.", "내 기물 둘을 한자리에 포갭니다."],
  steps: [
    {
      text: [
        "Eopgi is Janggi with the piggyback of Yut: a piece may move onto a friendly piece, and the two become a stack. Drag it there, or click both and then “Stack here”.",
        "업기장기는 장기에 윷놀이의 업기를 더한 것입니다. 기물을 자기편 기물 위로 옮기면 둘이 업힙니다. 끌어다 놓거나, 두 기물을 차례로 누른 뒤 “여기에 업기”를 누르세요.",
      ],
      task: ["Move the chariot onto the horse.", "차를 마 위로 옮기세요."],
      done: [
        "They now share one point. Neither is on top.",
        "이제 둘이 한자리에 있습니다. 위아래 구분은 없습니다.",
      ],
      fen: field("Rc3 Nc6 pg7"),
      lines: ["c3c6"],
      isGuided: true,
    },
    {
      text: [
        "The piece that climbs on gets there by its usual move, and that takes your turn. Here the chariot has no line to the horse.",
        "업히러 가는 기물은 제 행마대로 가야 하고, 그것이 한 수입니다. 여기서 차는 마에게 갈 길이 없습니다.",
      ],
      task: ["Stack the two the other way round.", "반대로 움직여 둘을 업으세요."],
      done: [
        "It is the same stack, whichever of them moved.",
        "어느 쪽이 움직였든 똑같은 차·마가 됩니다.",
      ],
      fen: field("Nc3 Rd5 pg7"),
      barred: [["d5", "c3", "wrong-movement"]],
      lines: ["c3d5"],
    },
    {
      text: [
        "A stack holds two pieces, never three. Generals and guards do not stack.",
        "둘까지만 업을 수 있고 셋은 안 됩니다. 궁과 사는 업지도 업히지도 못합니다.",
      ],
      task: [
        "Stack the single chariot on the only piece that can take it.",
        "혼자 있는 차를 업을 수 있는 단 하나의 기물에 업으세요.",
      ],
      done: [
        "Chariots, cannons, horses, elephants and soldiers can all stack.",
        "차, 포, 마, 상, 졸은 모두 업을 수 있습니다.",
      ],
      fen: field("Rd3 (RN)d6 Bh3 pg7"),
      barred: [
        ["d3", "d6", "cannot-stack"],
        ["d3", "d1", "cannot-stack"],
      ],
      lines: ["d3h3"],
    },
  ],
};

const CARRY: Lesson = {
  id: "eopgi-carry",
  variants,
  title: ["Moving together", "업고 가기"],
  summary: ["A stack has both pieces' moves, and one life.", "길은 둘이지만 목숨은 하나입니다."],
  steps: [
    {
      text: [
        "A stack moves and captures as either member, and you choose afresh on every turn. Pick it up and keep “Together”.",
        "업은 기물은 둘 중 어느 쪽 행마로든 함께 가고 잡습니다. 어느 길로 갈지는 수마다 새로 고릅니다.",
      ],
      task: [
        "Capture the three ringed soldiers with the whole stack.",
        "업은 채로 표시된 병 셋을 잡으세요.",
      ],
      done: [
        "The quickest way is as a chariot, a horse, and a chariot again.",
        "차 길, 마 길, 다시 차 길로 가는 것이 가장 빠릅니다.",
      ],
      fen: field("(RN)c3 pc7 pe6 ph6 pe7"),
      rings: ["c7", "e6", "h6"],
      tour: { from: "c3", fewest: 3 },
    },
    {
      text: [
        "A stack attacks in both ways too. An elephant that rides a chariot arrives where no elephant could, and strikes from there.",
        "업은 기물은 노리는 길도 둘입니다. 차에 업힌 상은 혼자서는 못 갈 자리에 단숨에 가서 상 길로 노립니다.",
      ],
      task: [
        "Go to the ring for an elephant's check, then capture the cannon.",
        "표시된 자리로 함께 가서 상장군을 부른 뒤 포를 잡으세요.",
      ],
      done: [
        "The elephant gave check while the chariot attacked: a fork by one piece.",
        "상으로는 장군을 부르고 차로는 포를 노렸습니다. 기물 하나로 건 양걸이입니다.",
      ],
      fen: field("(RB)c2 ch6 pe7"),
      rings: ["c6"],
      lines: ["c2c6 e9e10 c6h6", "c2c6 e9e10 c6h6r"],
      claim: "check",
    },
    {
      text: [
        "That strength has a price. A stack is captured whole, by any piece.",
        "강한 만큼 위험합니다. 업은 기물은 어떤 기물에게든 둘이 한꺼번에 잡힙니다.",
      ],
      task: ["Win two pieces with one move.", "한 수로 기물 둘을 잡으세요."],
      done: [
        "A soldier took 18 points. Before each move, see what attacks your stacks.",
        "졸 하나로 18점을 잡았습니다. 두기 전에 내 업은 기물이 걸려 있지 않은지 꼭 살피세요.",
      ],
      fen: field("Pc6 Rh3 (rn)c7 ph7"),
      lines: ["c6c7"],
      claim: "best",
    },
  ],
};

const UNSTACK: Lesson = {
  id: "eopgi-unstack",
  variants,
  title: ["Unstacking", "풀기"],
  summary: ["When to send one piece on alone.", "언제 하나만 내보낼지 배웁니다."],
  steps: [
    {
      text: [
        "One member may leave by its own move, while the other stays. Pick the stack up, and choose who goes.",
        "한 기물만 제 행마대로 떠나고 다른 하나는 남을 수 있습니다. 업은 기물을 집은 뒤 누가 갈지 고르세요.",
      ],
      task: ["Send only the horse to the ring.", "마만 표시된 자리로 보내세요."],
      done: ["They are two single pieces again.", "다시 따로따로인 두 기물이 되었습니다."],
      fen: field("(RN)c4 pg7"),
      rings: ["d6"],
      lines: ["c4d6n"],
    },
    {
      text: [
        "The piece that leaves may capture. If its prey is protected, send the cheaper member, and keep the other behind it.",
        "풀려 나가면서 잡을 수도 있습니다. 상대가 지키고 있는 기물이라면 싼 기물을 내보내고, 남은 기물로 뒤를 받치세요.",
      ],
      task: ["Win the horse without losing your chariot.", "차를 잃지 않고 마를 잡으세요."],
      done: ["A horse and a soldier for one soldier.", "졸 하나를 주고 마와 병을 얻었습니다."],
      fen: field("(RP)c5 nc6 pc7 pg7"),
      lines: ["c5c6p c7c6 c5c6"],
      pitfalls: [
        {
          line: "c5c6 c7c6",
          text: [
            "Both went, so both were captured: 15 points for 5.",
            "함께 갔다가 함께 잡혔습니다. 5점을 얻고 15점을 잃었습니다.",
          ],
        },
        {
          line: "c5c6r c7c6 c5c6",
          text: [
            "That gave a chariot, 13 points, for 7.",
            "7점을 얻으려고 13점짜리 차를 내주었습니다.",
          ],
        },
      ],
    },
    {
      text: [
        "When a stack is attacked, unstacking saves only the piece that leaves. Here a protected soldier attacks yours.",
        "업은 기물이 걸렸을 때 풀면 떠난 기물만 삽니다. 지금은 뒤가 받쳐진 병이 노리고 있습니다.",
      ],
      task: ["Save both pieces by going to the ring.", "표시된 자리로 피해 둘 다 살리세요."],
      done: [
        "One move saved two pieces. Stay together to flee, and split to trade.",
        "한 수로 둘을 살렸습니다. 피할 때는 함께, 맞바꿀 때는 따로 가세요.",
      ],
      fen: field("(RN)c5 pc6 pc7 pg7"),
      rings: ["h5"],
      lines: ["c5h5"],
      pitfalls: [
        {
          line: "c5h5r c6c5",
          text: [
            "The chariot left, and the horse was captured.",
            "차만 떠나는 바람에 남은 마가 잡혔습니다.",
          ],
        },
      ],
    },
  ],
};

const CANNON: Lesson = {
  id: "eopgi-cannon",
  variants,
  title: ["Cannons and stacks", "포와 업기"],
  summary: ["A stack with a cannon counts as a cannon.", "포가 업힌 기물은 포로 칩니다."],
  steps: [
    {
      text: [
        "For a cannon, a stack is one piece, so it makes an ordinary screen.",
        "포에게 업은 기물은 기물 하나입니다. 그래서 그대로 포다리가 됩니다.",
      ],
      task: ["Leap your stack and capture the chariot.", "업은 기물을 넘어 차를 잡으세요."],
      done: ["Two pieces on one point are one screen.", "한자리에 있는 둘은 다리 하나입니다."],
      fen: field("Cc2 (NB)c4 rc8"),
      lines: ["c2c8"],
    },
    {
      text: [
        "A cannon that rides a partner needs no screen when they go the partner's way.",
        "업힌 포는 짝의 길로 갈 때 다리가 필요 없습니다.",
      ],
      task: [
        "Go to the ring as a horse, and give check as a cannon.",
        "마 길로 표시된 자리에 함께 가서 포장군을 부르세요.",
      ],
      done: [
        "The horse carried the cannon to a screen.",
        "마가 포를 다리 앞까지 업어다 주었습니다.",
      ],
      fen: field("(CN)c3 pe7 ph7"),
      rings: ["e4"],
      lines: ["c3e4"],
      claim: "check",
    },
    {
      text: [
        "A stack that holds a cannon counts as a cannon: no cannon leaps it or captures it.",
        "포가 업힌 기물은 포로 칩니다. 다른 포가 넘지도, 잡지도 못합니다.",
      ],
      task: ["Find your cannon's only capture.", "포가 잡을 수 있는 단 하나의 기물을 잡으세요."],
      done: [
        "A cannon shields its partner from enemy cannons.",
        "포와 업으면 짝도 상대 포에게 잡히지 않습니다.",
      ],
      fen: field("Cc5 (cb)c7 rc9 Pe5 (cn)g5 Pb5 pa5"),
      barred: [
        ["c5", "c9", "cannon-over-cannon"],
        ["c5", "g5", "cannon-takes-cannon"],
      ],
      lines: ["c5a5"],
    },
    {
      text: [
        "It works both ways: while your stack holds a cannon it cannot capture one, even by the partner's move. But the partner alone can.",
        "거꾸로, 포를 업은 채로는 짝의 길로 가더라도 상대 포를 잡지 못합니다. 짝이 혼자 풀려 나가면 잡을 수 있습니다.",
      ],
      task: ["Capture Han's cannon.", "한의 포를 잡으세요."],
      done: [
        "The horse left its cannon behind, and so was free to capture.",
        "마가 포를 내려놓고 갔기 때문에 잡을 수 있었습니다.",
      ],
      fen: field("(CN)c5 cd7 pg7"),
      lines: ["c5d7n"],
    },
  ],
};

const SOLDIER: Lesson = {
  id: "eopgi-soldier",
  variants,
  title: ["Soldiers and stacks", "졸과 업기"],
  summary: ["A soldier must move once before it stacks.", "졸은 한 번 움직여야 업을 수 있습니다."],
  steps: [
    {
      text: [
        "A soldier that has never moved bears a padlock. It can neither climb onto a piece nor be climbed onto.",
        "한 번도 움직이지 않은 졸에는 자물쇠가 붙어 있습니다. 이런 졸은 업지도 업히지도 못합니다.",
      ],
      task: [
        "Step the soldier forward, then stack the chariot on it.",
        "졸을 앞으로 한 칸 민 다음 차를 업으세요.",
      ],
      done: [
        "One move unlocks a soldier for the rest of the game.",
        "한 번 움직인 졸은 대국이 끝날 때까지 업을 수 있습니다.",
      ],
      fen: field("Ra1 Pa4 pg7", "w", "A"),
      barred: [["a1", "a4", "soldier-unmoved"]],
      lines: ["a4a5 g7h7 a1a5"],
    },
    {
      text: [
        "Alone, a soldier never goes back. On a partner it goes wherever the partner can.",
        "졸은 혼자서는 뒤로 못 갑니다. 하지만 업히면 짝이 가는 곳은 어디든 갑니다.",
      ],
      task: [
        "Capture the horse behind you with the whole stack.",
        "업은 채로 뒤에 있는 마를 잡으세요.",
      ],
      done: [
        "The soldier is back in its own half, and moves from there as usual.",
        "졸이 제 진영으로 돌아왔습니다. 여기서도 평소대로 움직입니다.",
      ],
      fen: field("(RP)b7 nb2 pg7"),
      lines: ["b7b2"],
    },
    {
      text: [
        "Two soldiers may stack, but gain no new move: they go back only under a house rule. What they gain is that one can capture while the other protects it.",
        "졸끼리도 업지만 새 길이 생기지는 않습니다. 뒤로 가는 것은 선택 규칙에서만 됩니다. 대신 하나가 잡으러 나가면 남은 하나가 받쳐 줍니다.",
      ],
      task: [
        "Capture the elephant, and be ready to take back.",
        "상을 잡고, 되잡을 준비도 하세요.",
      ],
      done: ["An elephant and a soldier for one soldier.", "졸 하나를 주고 상과 병을 얻었습니다."],
      fen: field("(PP)c5 bc6 pc7 pg7"),
      barred: [["c5", "c4", "wrong-movement"]],
      lines: ["c5c6p c7c6 c5c6"],
      pitfalls: [
        {
          line: "c5c6 c7c6",
          text: [
            "Both soldiers were captured: 4 points for 3.",
            "두 졸이 함께 잡혔습니다. 3점을 얻고 4점을 잃었습니다.",
          ],
        },
      ],
    },
  ],
};

const TWO_CANNONS = field("Cb4 Pd4 Cg4 Pb6 Nb8 pe7");

const VERSION_1: Lesson = {
  id: "eopgi-version-1",
  variants: ["eopgi-1"],
  title: ["What is special in Eopgi 1", "업기장기 1만의 규칙"],
  summary: ["Stack at once, but soldiers give no check.", "첫 수부터 업지만 졸장군은 없습니다."],
  steps: [
    {
      text: [
        "In Eopgi 1 you may stack from the very first move. Eopgi 2 makes you wait.",
        "업기장기 1에서는 첫 수부터 업을 수 있습니다. 업기장기 2에서는 기다려야 합니다.",
      ],
      task: ["Stack a chariot on the horse beside it.", "차를 바로 옆의 마에 업으세요."],
      done: [
        "The chariot can now leave its corner by a horse's move.",
        "이제 차가 마 길을 타고 구석에서 나올 수 있습니다.",
      ],
      lines: ["a1b1", "i1h1"],
    },
    {
      text: [
        "Two cannons may not stack in this version. A cannon may stack with any other kind.",
        "업기장기 1에서는 포끼리 업지 못합니다. 다른 기물과는 업을 수 있습니다.",
      ],
      task: ["Stack the cannon on the horse.", "포를 마에 업으세요."],
      done: [
        "A cannon needs a screen to stack, as for any move.",
        "업으러 갈 때도 포는 다리를 넘어야 합니다.",
      ],
      fen: TWO_CANNONS,
      barred: [["b4", "g4", "cannot-stack"]],
      lines: ["b4b8"],
    },
    {
      text: [
        "A soldier gives no check here, and may not even move to where it would. The one exception is a soldier that rides with a chariot.",
        "졸로는 장군을 부르지 못하고, 장군이 될 자리로 갈 수도 없습니다. 차와 업었을 때만 예외입니다.",
      ],
      task: ["Bring the whole stack to the ring.", "업은 채로 표시된 자리까지 가세요."],
      done: [
        "That is check, by the chariot. In Eopgi 2 the single soldier could have given it.",
        "차가 부른 장군입니다. 업기장기 2였다면 혼자 있는 졸도 장군을 부를 수 있습니다.",
      ],
      fen: field("Pe7 (RP)b8 Nd6"),
      rings: ["e8"],
      barred: [["e7", "e8", "soldier-check"]],
      lines: ["b8e8"],
      claim: "check",
    },
  ],
};

const VERSION_2: Lesson = {
  id: "eopgi-version-2",
  variants: ["eopgi-2"],
  title: ["What is special in Eopgi 2", "업기장기 2만의 규칙"],
  summary: [
    "A slower start, paired cannons and soldiers that mate.",
    "넷째 수부터 업고, 포끼리 업고, 졸장군도 됩니다.",
  ],
  steps: [
    {
      text: [
        "In Eopgi 2, each side's first three moves are plain Janggi. Stacking opens on the fourth, and the board counts down to it.",
        "업기장기 2에서는 각자 처음 세 수를 보통 장기처럼 둡니다. 넷째 수부터 업을 수 있고, 몇 수 남았는지는 판에 표시됩니다.",
      ],
      task: [
        "Follow the blue arrows: three moves, then a stack.",
        "파란 화살표를 따라 세 수를 두고, 넷째 수에 업으세요.",
      ],
      done: [
        "In Eopgi 1 you could have stacked at once.",
        "업기장기 1이었다면 첫 수에 바로 업을 수 있습니다.",
      ],
      barred: [["a1", "b1", "stack-too-early"]],
      lines: ["a4b4 a7b7 h1g3 h10g8 i4h4 b10c8 a1b1"],
      isGuided: true,
    },
    {
      text: [
        "Two cannons may stack in this version, which Eopgi 1 forbids.",
        "업기장기 1과 달리 포끼리도 업을 수 있습니다.",
      ],
      task: ["Stack one cannon on the other.", "포를 다른 포에 업으세요."],
      done: [
        "The pair still needs a screen, and is worth 14 points to whoever captures it.",
        "쌍포도 다리가 있어야 움직이고, 잡히면 14점을 한꺼번에 잃습니다.",
      ],
      fen: TWO_CANNONS,
      lines: ["b4g4", "g4b4"],
    },
    {
      text: [
        "Soldiers give check as they do in Janggi, so a soldier can mate.",
        "졸도 장기에서처럼 장군을 부릅니다. 졸로 외통을 만들 수도 있습니다.",
      ],
      task: ["Checkmate with the soldier.", "졸로 외통을 만드세요."],
      done: [
        "The elephant protects the soldier. In Eopgi 1 this move is not allowed.",
        "상이 졸을 받치고 있습니다. 업기장기 1에서는 둘 수 없는 수입니다.",
      ],
      fen: field("Pe8 Bc6 ke10 bd10 bf10"),
      lines: ["e8e9"],
      claim: "checkmate",
    },
  ],
};

export const EOPGI = [STACK, CARRY, UNSTACK, CANNON, SOLDIER, VERSION_1, VERSION_2];
