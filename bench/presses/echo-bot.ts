import {
  ActionRowBuilder,
  ApplicationCommandOptionType,
  ButtonBuilder,
  ButtonStyle,
  Client,
  Events,
  GatewayIntentBits,
  type Interaction,
} from 'discord.js';
import { z } from 'zod';

// The least that a discord.js bot can do with a press: send the same buttons back.

const environment = z
  .object({ DISCORD_TOKEN: z.string(), DISCORD_API_URL: z.url({ hostname: /^127\.0\.0\.1$/ }) })
  .parse(process.env);

const rows = [
  ['1', '2', '3'],
  ['4', '5', '6'],
  ['7', '8', '\u200b'],
  ['Undo', 'Hint', 'Restart', 'Type moves', 'Give up'],
];
const components = rows.map((labels) =>
  new ActionRowBuilder<ButtonBuilder>()
    .addComponents(
      labels.map((label) =>
        new ButtonBuilder().setLabel(label).setCustomId(label).setStyle(ButtonStyle.Primary),
      ),
    )
    .toJSON(),
);

async function echo(interaction: Interaction): Promise<void> {
  if (interaction.isChatInputCommand()) await interaction.reply({ components });
  else if (interaction.isButton()) await interaction.update({ components });
}

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: environment.DISCORD_API_URL },
});
client.on(Events.InteractionCreate, echo);
client.once(Events.ClientReady, async ({ application }) => {
  const size = {
    type: ApplicationCommandOptionType.String,
    name: 'size',
    description: 'Ignored',
  } as const;
  await application.commands.set([
    { name: 'challenge', description: 'Shows buttons', options: [size] },
  ]);
});
await client.login(environment.DISCORD_TOKEN);
